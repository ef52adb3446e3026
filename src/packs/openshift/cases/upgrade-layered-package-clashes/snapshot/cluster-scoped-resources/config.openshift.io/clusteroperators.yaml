apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: config-operator
    resourceVersion: '9523665'
    uid: a1f56c8d-0570-47f2-a556-31f389c651a5
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T12:33:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: etcd
    resourceVersion: '11856573'
    uid: f3671bdb-9e53-44e0-83bb-870dacf2ead1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T12:37:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: kube-apiserver
    resourceVersion: '15478329'
    uid: f46683ce-5fd2-4e76-8808-6fcacfbac742
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T12:40:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: kube-controller-manager
    resourceVersion: '13779865'
    uid: e72a8f67-7378-43f8-bec0-dd85b69cecaf
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T12:44:18Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: machine-api
    resourceVersion: '6345631'
    uid: d6c2f415-60d6-4521-9fa2-8bc6ec564d1f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T12:47:52Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: openshift-apiserver
    resourceVersion: '6348574'
    uid: 8841726a-cfc6-4dac-8dc9-6254431ccdbf
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T12:51:26Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: authentication
    resourceVersion: '7203191'
    uid: 7b9f395a-ed01-46b0-ae90-cc6b667568b8
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T12:55:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: ingress
    resourceVersion: '2333179'
    uid: d3b8227c-feb2-4a20-91b7-9342399dbd1c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T12:58:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: monitoring
    resourceVersion: '10508420'
    uid: b1b0d946-28dc-4041-b6f7-79b172b0fbf1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T13:02:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: console
    resourceVersion: '11139442'
    uid: 36b074a9-6a90-4c16-9492-5dc3b3e0fd10
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T13:05:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: network
    resourceVersion: '3780553'
    uid: af038be0-bcc8-4653-8950-f05a069ca9f6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T13:09:18Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: dns
    resourceVersion: '11427942'
    uid: 25b77f3a-f3c0-4d02-af2f-9e93c7df6b08
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T13:12:52Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-01-17-185703
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: machine-config
    resourceVersion: '13105653'
    uid: d787bc5b-53e1-4bcf-9942-ff459619d5cd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T13:32:00Z'
      message: Working towards 4.6.0-0.okd-2021-01-17-185703
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2021-01-21T13:50:00Z'
      message: 'Unable to apply 4.6.0-0.okd-2021-01-17-185703: timed out waiting for the condition during syncRequiredMachineConfigPools: error pool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 0, updated: 0, unavailable: 1)'
      reason: RequiredPoolsFailed
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.6.0-0.okd-2020-12-12-135354
kind: List
