apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: e9393c49-c102-417e-8a92-b2087fcb528f
    creationTimestamp: '2026-10-12T18:54:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-etcd
    versions:
    - name: operator
      version: 4.4.0
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: 059d73ec-fdff-497a-a4c7-e1cd0790cb66
    creationTimestamp: '2026-10-12T18:54:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-kube-apiserver
    versions:
    - name: operator
      version: 4.4.0
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: 45fb6162-e4e2-4a42-97e2-96c49722dde7
    creationTimestamp: '2026-10-12T18:54:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-authentication
    versions:
    - name: operator
      version: 4.4.0
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: AsExpected
