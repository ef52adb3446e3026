---
apiVersion: cluster.x-k8s.io/v1beta2
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: mgmt
    namespace: default
    uid: f3858dc6-284c-4fd2-8874-0825d6a79ec9
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: mgmt-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: VSphereCluster
      name: mgmt
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: InfrastructureReady
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ControlPlaneInitialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ControlPlaneAvailable
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    phase: Provisioned
kind: ClusterList
