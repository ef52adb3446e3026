apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: config-operator
    resourceVersion: '6311748'
    uid: 59531bff-a8a4-4b4f-a5d2-9f4b9b622b67
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:08:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: etcd
    resourceVersion: '7878120'
    uid: 62333137-7c92-4568-9927-1896e59cc131
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:12:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: kube-apiserver
    resourceVersion: '1771148'
    uid: d6c397a2-fa31-4cc6-992d-5d5a05181724
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:15:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: kube-controller-manager
    resourceVersion: '14189840'
    uid: c969d4f5-8c3c-4c2e-b98f-f5ece8c59cab
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:19:18Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: machine-api
    resourceVersion: '12503118'
    uid: 3bca65bb-7c0d-45a3-8015-4cd8f6b3481b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:22:52Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: openshift-apiserver
    resourceVersion: '2163401'
    uid: 39e8f431-2ba0-4b87-b358-941e2868bfe6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:26:26Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: authentication
    resourceVersion: '13684894'
    uid: 2fae1507-d749-4ed9-a824-4fb7c2102d66
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: ingress
    resourceVersion: '13669475'
    uid: f30ed784-4d7b-4700-8855-f78a401e1604
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:33:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: monitoring
    resourceVersion: '3234043'
    uid: 466c6719-84a5-47c7-a670-b7fb19372d7f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:37:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: console
    resourceVersion: '8899185'
    uid: 0176e832-feae-4335-bd68-647034411096
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:40:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: network
    resourceVersion: '5027760'
    uid: 7c9ab784-d5de-4a04-9a8b-09633966cba0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:44:18Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: dns
    resourceVersion: '2907821'
    uid: fab8637a-ef29-4464-8270-dd6e536f5a95
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:47:52Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: machine-config
    resourceVersion: '12252438'
    uid: deec2640-2947-4f50-9036-aa19b22c79f6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-04-26T13:51:26Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.11.0-0.okd-2022-10-28-153352
kind: List
