apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: otter
    uid: 46582cae-bc55-4663-8935-8cbdf9c43734
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: otter
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: otter-cp
      namespace: clusters
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-07T05:45:41Z'
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-07-07T05:45:41Z'
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-07-07T05:45:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-07-07T05:45:41Z'
