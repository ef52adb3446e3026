apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: larch-a
    uid: 513e2fba-3b92-44e8-9f44-974456677521
    creationTimestamp: '2026-11-15T16:43:41Z'
    namespace: clusters-larch
    labels:
      cluster.x-k8s.io/cluster-name: larch
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: larch
      uid: 069a27d5-613c-4b40-84de-915da1fa5270
    annotations:
      hypershift.openshift.io/nodePool: clusters/larch-a
  spec:
    clusterName: larch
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
      lastTransitionTime: '2026-11-15T16:43:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 1 replicas, current 0 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-15T16:43:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 1 replicas, current 0 available
      severity: Warning
