apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: config-operator
    resourceVersion: '2579636'
    uid: 2af157f7-0623-4940-b9fe-76ead60f24ea
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: etcd
    resourceVersion: '3575682'
    uid: f405d29d-7be2-4232-9a5e-3bda692757fa
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: kube-apiserver
    resourceVersion: '12497593'
    uid: f9dab773-6340-4d0b-8492-836e51cbf453
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: kube-controller-manager
    resourceVersion: '9898222'
    uid: 45b78b83-30e4-42ff-8800-5676a9671280
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: machine-api
    resourceVersion: '11971508'
    uid: ce7e5fe2-a913-42e8-8672-1dd778e96e17
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: openshift-apiserver
    resourceVersion: '13701154'
    uid: fd291e72-7f8d-411f-83c1-93cfb0f47c7a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: authentication
    resourceVersion: '2294810'
    uid: 4803a297-5120-48fd-a371-34476fe387a0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: ingress
    resourceVersion: '14213951'
    uid: 5b147859-c0b9-44be-b238-1c3d41b2bceb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: monitoring
    resourceVersion: '8045945'
    uid: db48f2ff-84ae-43d3-84a8-dbbb1b6c2aea
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: console
    resourceVersion: '14796378'
    uid: 923154ba-5400-4777-a8d3-a22517c58854
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: network
    resourceVersion: '9266963'
    uid: d0fad0b2-cf27-4e5f-b6b4-96dbfaf27481
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: dns
    resourceVersion: '9082285'
    uid: ef86b876-c03a-47c7-96db-b74712d416dd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: machine-config
    resourceVersion: '10449924'
    uid: dda895fa-dd01-4a7f-8129-33a8def438ed
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.9
kind: List
