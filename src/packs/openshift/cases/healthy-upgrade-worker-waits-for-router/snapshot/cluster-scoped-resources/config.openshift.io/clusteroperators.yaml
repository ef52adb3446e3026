apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: config-operator
    resourceVersion: '14198978'
    uid: 8878bdb6-a3de-4593-a972-f65771a8a8b2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:00:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: etcd
    resourceVersion: '4718607'
    uid: 100ae23b-9e09-4253-b12f-2ceaea21d7c7
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:04:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: kube-apiserver
    resourceVersion: '14533404'
    uid: 45ad2fbb-a95f-4a38-82a7-3ad6b504de4d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:07:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: kube-controller-manager
    resourceVersion: '7717567'
    uid: 731e1f7e-0ac6-4bd5-a355-60a9ff17e534
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:11:18Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: machine-api
    resourceVersion: '12606889'
    uid: 631073b5-a944-4e9c-bad8-98cdf490a7af
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:14:52Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: openshift-apiserver
    resourceVersion: '3345437'
    uid: a9d9fc6c-a141-4045-8ded-bf5d47d8643a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:18:26Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: authentication
    resourceVersion: '8814738'
    uid: fd814f38-3022-4ca4-953b-819858f80bcf
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:22:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: ingress
    resourceVersion: '10179314'
    uid: 05031ea0-b4db-47b8-9065-ae540270808d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:25:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: monitoring
    resourceVersion: '3763524'
    uid: 142acb59-17f9-47d0-8c6f-646d117bada3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:29:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: console
    resourceVersion: '4869064'
    uid: adb397b7-c77a-44d2-88e2-6037714519b2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:32:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: network
    resourceVersion: '14827103'
    uid: fc80e717-a9f2-4bcc-ac52-ef7998600474
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:36:18Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: dns
    resourceVersion: '10174290'
    uid: 5b35d411-7c8c-4558-9213-aaa8295f8232
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T02:39:52Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.6
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: machine-config
    resourceVersion: '1356793'
    uid: a8eccafc-b489-48c3-94cd-259dca955b8f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-08T03:01:00Z'
      message: Working towards 4.18.6
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.20
kind: List
