apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: config-operator
    resourceVersion: '13930115'
    uid: 049e8e00-74cd-4dac-9e11-815587435c59
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:15:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: etcd
    resourceVersion: '5129828'
    uid: f4998d1d-b40c-4156-aeb6-154bde2dfa6f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:19:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: kube-apiserver
    resourceVersion: '12490715'
    uid: 41e43907-3053-494c-a38d-606a944b42f6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:22:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: kube-controller-manager
    resourceVersion: '13079326'
    uid: 9f918a19-9754-46db-8ef5-0bb7074bc2b6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:26:18Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: machine-api
    resourceVersion: '2594798'
    uid: c79798bb-94f7-47bc-bc57-5205028870f0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:29:52Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: openshift-apiserver
    resourceVersion: '13098789'
    uid: aeb75136-13d9-4026-ad21-037d8b92b839
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:33:26Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: authentication
    resourceVersion: '12446483'
    uid: 6b99f8a8-cbaf-4094-92b1-74eab6185e0b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:37:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: ingress
    resourceVersion: '14263918'
    uid: af6d9f8e-61a4-4e4a-86a7-7873ebad21b3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:40:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: monitoring
    resourceVersion: '7255424'
    uid: 2085cc9c-de49-4806-8b13-0f57afab88b4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:44:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: console
    resourceVersion: '7474106'
    uid: b19e2e12-d4df-48f8-b330-f21f150cb640
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:47:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: network
    resourceVersion: '2000726'
    uid: cacd72bd-511f-4eda-b360-c68f11d18979
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T20:59:00Z'
      message: DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" update is rolling out (5 out of 7 updated)
      reason: Deploying
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-ovn-kubernetes
      resource: namespaces
    versions:
    - name: operator
      version: 4.17.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: dns
    resourceVersion: '9850201'
    uid: 0295613b-0fae-4f68-8abd-651cfd11c6c3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-11T21:00:00Z'
      message: 'DNS "default" reports Progressing=True: "Have 6 available DNS pods, want 7.\nHave 6 up-to-date DNS pods, want 7."'
      reason: DNSReportsProgressingIsTrue
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: machine-config
    resourceVersion: '328529'
    uid: 06820757-5f0e-43e5-be89-bd2f6dd3a7e6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.17.12
kind: List
