apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: config-operator
    resourceVersion: '13944087'
    uid: 61c6f387-a9f0-461a-b61d-08a4da1973e3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-09-16T19:06:24Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.10
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: etcd
    resourceVersion: '8806812'
    uid: 36885855-ae39-4b4a-acb5-18fe9fc9b3bb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-09-16T19:09:00Z'
      message: 'NodeInstallerProgressing: 3 nodes are at revision 12; 0 nodes have achieved new revision 13'
      reason: NodeInstaller
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: kube-apiserver
    resourceVersion: '10199679'
    uid: f7cfea34-e4b3-4e1d-a680-74b905e34ebd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-09-16T19:09:00Z'
      message: 'NodeInstallerProgressing: 3 nodes are at revision 12; 0 nodes have achieved new revision 13'
      reason: NodeInstaller
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: kube-controller-manager
    resourceVersion: '9661329'
    uid: 6ac7c1fc-aac9-407a-a1a7-9c39a66648f5
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: machine-api
    resourceVersion: '15585649'
    uid: 638e2653-64c9-48b2-b01e-cedc7101e24f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: openshift-apiserver
    resourceVersion: '4300133'
    uid: bc4576ac-a6a4-4914-a1ce-86213fcf9f7c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: authentication
    resourceVersion: '1340600'
    uid: 3ca77bdf-621b-46e0-aba8-68b5e26751c6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: ingress
    resourceVersion: '10495514'
    uid: 99a27799-7767-44f0-9a4b-3687073c3a07
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: monitoring
    resourceVersion: '734681'
    uid: e422aadc-be92-4540-9aed-2809eea89fb4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: console
    resourceVersion: '6259'
    uid: 9bce800d-9712-4ab5-96ee-d6b5eb187a21
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: network
    resourceVersion: '13168421'
    uid: f91ad8c7-df65-46ec-92dd-d63586977069
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: dns
    resourceVersion: '10671457'
    uid: cc72f1aa-701b-4612-8e2a-50851213fa9e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: machine-config
    resourceVersion: '16249110'
    uid: c8fd4d64-368d-4a92-af03-eef941d386dc
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.7
kind: List
