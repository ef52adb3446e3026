apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: 8f26e160-acd0-4166-9f67-d603e2e8efb6
    creationTimestamp: '2026-09-02T18:03:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-etcd
    versions:
    - name: operator
      version: 4.17.12
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: 2d0564ba-a127-4c6e-b831-2a7e358c766b
    creationTimestamp: '2026-09-02T18:03:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-kube-apiserver
    versions:
    - name: operator
      version: 4.17.12
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: fa65002e-d7ef-4b87-948f-3cef7a5d4cbb
    creationTimestamp: '2026-09-02T18:03:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-authentication
    versions:
    - name: operator
      version: 4.17.12
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-06T18:03:41Z'
      reason: AsExpected
