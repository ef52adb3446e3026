apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: 8e1e6e73-701d-4c0a-ab7c-78e434d4a945
    creationTimestamp: '2026-08-27T16:28:41Z'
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
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: c5fb15c1-d269-4227-b626-71f112fac700
    creationTimestamp: '2026-08-27T16:28:41Z'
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
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: 8081e5af-c6ba-4f9e-9b43-310398261c4d
    creationTimestamp: '2026-08-27T16:28:41Z'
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
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: machine-config
    uid: 67eea66e-ff7c-49f4-8d9d-a0a181cd7246
    creationTimestamp: '2026-08-27T16:28:41Z'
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
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: network
    uid: daa2d612-fade-4920-85e8-54c00582ba56
    creationTimestamp: '2026-08-27T16:28:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-ovn-kubernetes
    versions:
    - name: operator
      version: 4.17.12
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-10-06T16:25:41Z'
      reason: Deploying
      message: DaemonSet "/openshift-ovn-kubernetes/ovnkube-upgrades-prepuller" is not available (awaiting 1 nodes)
