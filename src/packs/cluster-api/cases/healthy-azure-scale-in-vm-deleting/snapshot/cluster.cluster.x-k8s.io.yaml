apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: swift
    uid: 61a8b457-3737-4fb0-9b32-fd856188afca
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureCluster
      name: swift
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: swift-cp
      namespace: clusters
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
