apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: dev
    uid: a6d07e95-307e-4bdc-a670-4420f6eec39d
    creationTimestamp: '2026-08-10T10:59:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerCluster
      name: dev
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: dev-cp
      namespace: clusters
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-10T11:59:41Z'
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-08-10T11:59:41Z'
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-08-10T11:59:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-10T11:59:41Z'
