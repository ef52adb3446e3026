---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T10:13:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: scaup
    namespace: ci
    uid: 458b1367-af40-40ed-b16f-d12703f81535
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: scaup
      namespace: ci
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-03-17T10:13:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T10:13:00Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Deleting
kind: ClusterList
