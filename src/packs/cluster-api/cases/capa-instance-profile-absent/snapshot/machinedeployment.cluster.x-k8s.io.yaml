apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: heron-md-0
    uid: 16609fb9-9abd-4257-96dc-0893de17c3ba
    creationTimestamp: '2026-11-09T15:11:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: heron
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: heron
      uid: 687873b8-bc58-452a-b259-418c37e35135
  spec:
    clusterName: heron
    replicas: 2
  status:
    phase: ScalingUp
    updatedReplicas: 0
    unavailableReplicas: 2
    replicas: 0
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-09T15:11:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 2 replicas, current 0 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-09T15:11:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 2 replicas, current 0 available
      severity: Warning
