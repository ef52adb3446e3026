apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: d6015b13-9807-4af1-bb7b-85fcbe0a88ec
    creationTimestamp: '2026-10-09T03:33:41Z'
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
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: 78e3620f-64c0-436a-8d03-5e2c3fbdb3c4
    creationTimestamp: '2026-10-09T03:33:41Z'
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
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: 45543599-89ed-4e9c-abb6-04593b01ea8d
    creationTimestamp: '2026-10-09T03:33:41Z'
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
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-13T03:33:41Z'
      reason: AsExpected
