apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: 1c478aea-c3bd-4a5b-85fe-4230299c8721
    creationTimestamp: '2026-07-17T10:30:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-etcd
    versions:
    - name: operator
      version: 4.6.21
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: fb043e6b-2ba0-4e9b-b0ce-052d252645a2
    creationTimestamp: '2026-07-17T10:30:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-kube-apiserver
    versions:
    - name: operator
      version: 4.6.21
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: a3af4d0a-c69a-448b-88fa-d23f6d0905b7
    creationTimestamp: '2026-07-17T10:30:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-authentication
    versions:
    - name: operator
      version: 4.6.21
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-21T10:30:41Z'
      reason: AsExpected
