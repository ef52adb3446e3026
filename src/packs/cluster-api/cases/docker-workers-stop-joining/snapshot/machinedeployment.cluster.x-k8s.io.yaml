apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: dev-md-0
    uid: 5e01578c-cf5f-4d48-9bf7-7a8ae16adaf0
    creationTimestamp: '2026-08-10T11:01:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dev
      uid: a6d07e95-307e-4bdc-a670-4420f6eec39d
  spec:
    clusterName: dev
    replicas: 4
  status:
    phase: ScalingUp
    updatedReplicas: 4
    unavailableReplicas: 2
    replicas: 4
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-10T14:09:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 4 replicas, current 2 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-08-10T14:09:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 4 replicas, current 2 available
      severity: Warning
