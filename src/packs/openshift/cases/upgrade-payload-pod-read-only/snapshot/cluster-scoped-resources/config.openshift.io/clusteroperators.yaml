apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: config-operator
    resourceVersion: '14038363'
    uid: 23f507ba-8261-4d6c-ac5c-85fd7864e931
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: etcd
    resourceVersion: '688504'
    uid: 4c912f16-35b3-4863-af63-24b2ca754443
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: kube-apiserver
    resourceVersion: '7814710'
    uid: 80846005-0a22-44eb-a160-f578489f2e92
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: kube-controller-manager
    resourceVersion: '557730'
    uid: 4f908432-aafb-475f-abd7-7c4eb60e5728
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: machine-api
    resourceVersion: '1346729'
    uid: 4b574b4c-ad1a-4ff2-95ef-73a7a5094b8c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: openshift-apiserver
    resourceVersion: '9334768'
    uid: 3d1de6c8-ad61-4efb-b0ea-d8a01349b80a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: authentication
    resourceVersion: '1022008'
    uid: 5aaacadc-9e5c-4cc2-8f94-521b8cea68b5
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: ingress
    resourceVersion: '12661831'
    uid: b5eb6e6c-a56b-4501-b626-bc1831b132e8
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: monitoring
    resourceVersion: '8816390'
    uid: 5bbb5741-a131-4b44-9e0f-482f6f7ec559
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: console
    resourceVersion: '2014957'
    uid: 26dac658-f163-47b4-9331-056abdbe70ee
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: network
    resourceVersion: '4833123'
    uid: 83b055d1-e088-48f4-8433-e44afcb083a2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: dns
    resourceVersion: '2282325'
    uid: de1ba198-99cc-47d5-87f2-dc5a683c5aa1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: machine-config
    resourceVersion: '5512470'
    uid: 2b74189b-d9a3-4da9-b4ed-e0cb6d3ef0c0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.10.0-0.okd-2022-07-09-073606
kind: List
