apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: quince-md-0
    uid: d146610e-692e-470b-a933-0828f87224df
    creationTimestamp: '2026-10-22T10:51:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: quince
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: quince
      uid: 104625bd-487a-4b57-bf0b-6340c3122ec8
  spec:
    clusterName: quince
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
      lastTransitionTime: '2026-10-22T10:51:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 1 replicas, current 0 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-10-22T10:51:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 1 replicas, current 0 available
      severity: Warning
