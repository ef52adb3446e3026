apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: lark
    uid: 35c43d72-f026-43a7-beb6-36e65617c80f
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereCluster
      name: lark
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: lark-cp
      namespace: clusters
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-23T13:18:41Z'
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-08-23T13:18:41Z'
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-08-23T13:18:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-23T13:18:41Z'
