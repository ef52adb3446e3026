apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: 61e7ffea-d1e4-4550-9d9f-7b8ce1275e64
    creationTimestamp: '2026-07-12T14:02:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-etcd
    versions:
    - name: operator
      version: 4.12.0-0.okd-2023-04-01-051724
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: c381664e-9298-43e8-8fc0-3e64007a8b2c
    creationTimestamp: '2026-07-12T14:02:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-kube-apiserver
    versions:
    - name: operator
      version: 4.12.0-0.okd-2023-04-01-051724
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: 1d709cbe-f85f-4899-83df-72d6d4c1cbe0
    creationTimestamp: '2026-07-12T14:02:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-authentication
    versions:
    - name: operator
      version: 4.12.0-0.okd-2023-04-01-051724
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: AsExpected
