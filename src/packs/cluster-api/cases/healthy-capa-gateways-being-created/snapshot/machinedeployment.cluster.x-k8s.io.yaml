apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: wren-md-0
    uid: c12b132d-8bc8-4bed-bf0a-738e6991f22f
    creationTimestamp: '2026-09-22T03:01:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: wren
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: wren
      uid: 86c9a5aa-70e8-418c-a931-d818a8c91eb3
  spec:
    clusterName: wren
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
      lastTransitionTime: '2026-09-22T03:01:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 2 replicas, current 0 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-09-22T03:01:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 2 replicas, current 0 available
      severity: Warning
