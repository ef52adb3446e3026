---
apiVersion: cluster.x-k8s.io/v1beta2
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
    name: mgmt-md-0
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: mgmt
      uid: f3858dc6-284c-4fd2-8874-0825d6a79ec9
    uid: 61db96e9-9596-4ec1-83a9-f34434fc7ebc
  spec:
    clusterName: mgmt
    replicas: 1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: MachineDeploymentList
