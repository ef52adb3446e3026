apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: dove
    uid: 00296ef7-6105-4006-93f2-81c24d4dc7a9
    creationTimestamp: '2026-08-20T09:46:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackCluster
      name: dove
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: dove-cp
      namespace: clusters
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-28T09:46:41Z'
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-08-28T09:46:41Z'
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-08-28T09:46:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-28T09:46:41Z'
