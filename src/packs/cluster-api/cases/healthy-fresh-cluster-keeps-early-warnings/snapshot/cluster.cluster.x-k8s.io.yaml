apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: kite
    uid: c5c8f915-8bee-425d-9837-765f4a6d7ca0
    creationTimestamp: '2026-09-28T04:14:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerCluster
      name: kite
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: kite-cp
      namespace: clusters
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
