apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: 8eb7f588-f278-4522-85df-35e0a9ba17de
    creationTimestamp: '2026-08-28T21:35:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-etcd
    versions:
    - name: operator
      version: 4.17.15
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: 1040d2a4-7de4-46f3-9aba-00c8de9a92ce
    creationTimestamp: '2026-08-28T21:35:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-kube-apiserver
    versions:
    - name: operator
      version: 4.17.15
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: ab21eb08-6d2d-49b0-84d7-8f09b193e4c9
    creationTimestamp: '2026-08-28T21:35:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-authentication
    versions:
    - name: operator
      version: 4.17.15
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: machine-config
    uid: feeeee1f-e86f-49ff-91d5-e45748cc6cf1
    creationTimestamp: '2026-08-28T21:35:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-machine-config-operator
    versions:
    - name: operator
      version: 4.17.12
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-10-07T21:11:41Z'
      message: Working towards 4.17.15
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: dns
    uid: 70a40190-049d-4abf-985b-a62805d8c4da
    creationTimestamp: '2026-08-28T21:35:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-dns
    versions:
    - name: operator
      version: 4.17.15
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-10-07T21:33:41Z'
      reason: DNSReportsProgressingIsTrue
      message: 'DNS "default" reports Progressing=True: "Have 5 available node-resolver pods, want 6."'
