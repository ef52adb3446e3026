apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: pear-md-0
    uid: 6fd64f6b-4e41-4273-87ec-886fde3909ab
    creationTimestamp: '2026-09-03T21:47:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: pear
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: pear
      uid: 84e8c07c-cebb-49c0-a33e-cd23b7fc8f6d
  spec:
    clusterName: pear
    replicas: 1
  status:
    phase: ScalingUp
    updatedReplicas: 1
    unavailableReplicas: 1
    replicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-03T21:47:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 1 replicas, current 0 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-09-03T21:47:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 1 replicas, current 0 available
      severity: Warning
