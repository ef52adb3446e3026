apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: config-operator
    resourceVersion: '11163959'
    uid: 914be347-d17d-422f-8a98-87c8cc37cedc
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: etcd
    resourceVersion: '15659701'
    uid: 8071b57f-a62c-4532-b51f-607d0ceeb00b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: kube-apiserver
    resourceVersion: '16487175'
    uid: 3c712fed-95e4-4496-9dcf-3b8d88eaacb8
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-07-19T06:35:00Z'
      message: 'NodeInstallerProgressing: 2 nodes are at revision 21; 1 node is at revision 22'
      reason: NodeInstaller
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-kube-apiserver
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: kube-controller-manager
    resourceVersion: '9665785'
    uid: 6a734a1c-98a2-4f60-8f46-7ca290159110
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: machine-api
    resourceVersion: '8226508'
    uid: 32efd9cb-4b45-4ac5-b6ab-fbaf45774107
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: openshift-apiserver
    resourceVersion: '2935566'
    uid: 3494be1e-dab7-4dd1-8b47-df2b89fbff00
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: authentication
    resourceVersion: '4871670'
    uid: 8d2abbad-d2e0-4078-96d8-d019a013aa4f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: ingress
    resourceVersion: '6902203'
    uid: 0899a078-4c03-4aa7-87fd-ee063d9db3fb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: monitoring
    resourceVersion: '15014870'
    uid: 36c8871a-000e-4173-880e-9bcaef4c193e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: console
    resourceVersion: '2755534'
    uid: 75efe624-50d5-433f-a5ed-f83f74ba821e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: network
    resourceVersion: '4636175'
    uid: 6b6fdc40-1cd1-47ae-a275-72e2e3ff17e4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: dns
    resourceVersion: '9251908'
    uid: 930b35b1-febf-478a-8b11-b5bc066858e3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: machine-config
    resourceVersion: '13020399'
    uid: 4198a768-1690-4673-8acb-4dfdf2da9a72
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.14
kind: List
