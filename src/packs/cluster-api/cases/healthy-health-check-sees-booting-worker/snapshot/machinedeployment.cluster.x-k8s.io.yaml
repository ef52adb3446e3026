apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: dove-md-0
    uid: 72613fb0-83cd-476c-ac2b-064d1572f9e7
    creationTimestamp: '2026-08-20T09:46:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dove
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dove
      uid: 00296ef7-6105-4006-93f2-81c24d4dc7a9
  spec:
    clusterName: dove
    replicas: 2
  status:
    phase: ScalingUp
    updatedReplicas: 2
    unavailableReplicas: 1
    replicas: 2
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-29T09:44:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 2 replicas, current 1 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-09-29T09:44:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 2 replicas, current 1 available
      severity: Warning
