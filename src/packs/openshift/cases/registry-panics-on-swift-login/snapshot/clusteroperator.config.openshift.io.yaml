apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: 79fed17f-6571-4b11-ab91-c12ab548ef06
    creationTimestamp: '2026-08-22T16:04:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-etcd
    versions:
    - name: operator
      version: 4.2.0-0.okd-2019-07-10-055119
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: 31b46c3c-eb00-4cea-94f8-803472766826
    creationTimestamp: '2026-08-22T16:04:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-kube-apiserver
    versions:
    - name: operator
      version: 4.2.0-0.okd-2019-07-10-055119
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: c0b74222-6b52-4d3b-bb46-b724cf8b5fc8
    creationTimestamp: '2026-08-22T16:04:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-authentication
    versions:
    - name: operator
      version: 4.2.0-0.okd-2019-07-10-055119
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-08-22T16:23:11Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: image-registry
    uid: 3b234db3-943a-4b46-af28-56af38e352fa
    creationTimestamp: '2026-08-22T16:13:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-image-registry
    conditions:
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-22T16:31:17Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-08-22T16:31:17Z'
      reason: AsExpected
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-08-22T16:14:41Z'
      reason: NoReplicasAvailable
      message: The deployment does not have available replicas
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-08-22T16:14:41Z'
      reason: DeploymentNotCompleted
      message: The deployment has not completed
