apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: teak-a
    uid: 24a0ede1-af5b-491c-b15f-954a80d766fb
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    labels:
      cluster.x-k8s.io/cluster-name: teak
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: teak
      uid: ede9a0dc-0a2b-4229-891c-793a6c644c51
    annotations:
      hypershift.openshift.io/nodePool: clusters/teak-a
  spec:
    clusterName: teak
    replicas: 3
  status:
    phase: ScalingUp
    updatedReplicas: 3
    unavailableReplicas: 1
    replicas: 3
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-01T19:55:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 3 replicas, current 2 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-10-01T19:55:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 3 replicas, current 2 available
      severity: Warning
