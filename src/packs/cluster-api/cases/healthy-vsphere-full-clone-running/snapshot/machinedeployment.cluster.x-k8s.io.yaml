apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: lark-md-0
    uid: cd1ac9be-31f1-4521-819d-5988093b1c7c
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: lark
      uid: 35c43d72-f026-43a7-beb6-36e65617c80f
  spec:
    clusterName: lark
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
      lastTransitionTime: '2026-09-24T13:14:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 3 replicas, current 2 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-09-24T13:14:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 3 replicas, current 2 available
      severity: Warning
