---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: lynx
    namespace: fleet
    uid: 833ed445-31cf-4648-842b-4537f2cb8239
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: lynx-cp
      namespace: fleet
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: GCPCluster
      name: lynx
      namespace: fleet
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T08:10:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: marten
    namespace: fleet
    uid: 092c612f-535b-422d-beeb-0e5fc5b23e3c
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: GCPCluster
      name: marten
      namespace: fleet
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Deleting
kind: ClusterList
