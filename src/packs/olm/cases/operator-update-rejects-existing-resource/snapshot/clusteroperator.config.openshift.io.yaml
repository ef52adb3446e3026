apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: 1f82a800-cb3a-42b0-88ef-afb8f8b6024a
    creationTimestamp: '2026-07-16T05:23:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-etcd
    versions:
    - name: operator
      version: 4.10.22
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: 7617c7b3-ca92-47bd-91c3-de2a277ccc65
    creationTimestamp: '2026-07-16T05:23:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-kube-apiserver
    versions:
    - name: operator
      version: 4.10.22
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: 5dfd9e3a-02bc-4ff4-9114-1cf1b0bf948a
    creationTimestamp: '2026-07-16T05:23:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-authentication
    versions:
    - name: operator
      version: 4.10.22
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-20T05:23:41Z'
      reason: AsExpected
