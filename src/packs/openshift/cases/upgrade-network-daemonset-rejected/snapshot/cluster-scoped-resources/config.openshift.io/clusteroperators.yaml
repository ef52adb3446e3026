apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: config-operator
    resourceVersion: '5062039'
    uid: 757ba573-09e8-488e-ab10-6c46cb8516f6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T06:58:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-10-28-065448
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: etcd
    resourceVersion: '9423255'
    uid: 6ac7dfeb-0017-4b0b-8568-b241c67d82de
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T07:02:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-10-28-065448
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: kube-apiserver
    resourceVersion: '7986397'
    uid: ee367f05-b9c0-4084-93e4-7fec3553dfd7
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T07:05:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-10-28-065448
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: kube-controller-manager
    resourceVersion: '4751304'
    uid: 7f1ff00d-64da-4f11-9e48-9e0a49b82361
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T07:09:18Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-10-28-065448
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: machine-api
    resourceVersion: '13648133'
    uid: 61f12560-11fe-4ac2-bddf-123a2f939fbe
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T07:12:52Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-10-28-065448
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: openshift-apiserver
    resourceVersion: '11102931'
    uid: bcb2aa18-71d8-4ef3-9796-516f424f09f9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T07:16:26Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-10-28-065448
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: authentication
    resourceVersion: '3427074'
    uid: b307b7be-61d4-4887-af2b-4936ca803974
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T07:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-10-28-065448
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: ingress
    resourceVersion: '7899703'
    uid: 5e3013bb-0937-4a84-92e5-78c4aecd0cb0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T07:23:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-10-28-065448
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: monitoring
    resourceVersion: '8494251'
    uid: 0f8b0281-1c2c-46e5-9c24-ca9235fc766e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T07:27:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-10-28-065448
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: console
    resourceVersion: '15976965'
    uid: b5d6c071-4faa-4c79-a957-77efd9709dcc
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T07:30:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-10-28-065448
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: network
    resourceVersion: '12661215'
    uid: ab39ace0-519f-44b2-9b93-248c9d57cd9d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-11-03T07:51:00Z'
      message: 'Error while updating operator configuration: could not apply (apps/v1, Kind=DaemonSet) openshift-ovn-kubernetes/ovnkube-master: failed to apply / update (apps/v1, Kind=DaemonSet) openshift-ovn-kubernetes/ovnkube-master: DaemonSet.apps "ovnkube-master" is invalid: [spec.template.spec.containers[0].lifecycle.preStop: Required value: must specify a handler type, spec.template.spec.containers[1].lifecycle.preStop:
        Required value: must specify a handler type, spec.template.spec.containers[3].lifecycle.preStop: Required value: must specify a handler type]'
      reason: ApplyOperatorConfig
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-network-operator
      resource: namespaces
    - group: ''
      name: openshift-ovn-kubernetes
      resource: namespaces
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-09-30-084937
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: dns
    resourceVersion: '1200972'
    uid: 1c2787d3-7c8c-4dbe-bafa-180c9660b59c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-09-30-084937
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: machine-config
    resourceVersion: '7208233'
    uid: 41ee8207-cd44-4d9f-97bf-ba37f5b687f2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.13.0-0.okd-2023-09-30-084937
kind: List
