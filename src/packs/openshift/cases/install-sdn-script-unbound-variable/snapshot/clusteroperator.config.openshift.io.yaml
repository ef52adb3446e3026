apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: network
    uid: 465df40f-f6bb-4741-bd27-a4725db02154
    creationTimestamp: '2026-11-16T21:37:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-sdn
    conditions:
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-11-16T21:42:35Z'
      reason: AsExpected
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-16T21:38:41Z'
      reason: Startup
      message: The network is starting up
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-11-16T21:38:41Z'
      reason: Deploying
      message: DaemonSet "/openshift-sdn/sdn" is not available (awaiting 3 nodes)
    - type: Degraded
      status: 'True'
      lastTransitionTime: '2026-11-16T21:48:41Z'
      reason: RolloutHung
      message: DaemonSet "/openshift-sdn/sdn" rollout is not making progress - pod sdn-b4x7k is in CrashLoopBackOff State
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: d5a3b55d-bb50-42b3-9eb1-a0829d66460d
    creationTimestamp: '2026-11-16T21:31:41Z'
  spec: {}
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: 2fc1a24b-8f82-40e4-b9a9-d6b9e820e2c4
    creationTimestamp: '2026-11-16T21:31:41Z'
  spec: {}
