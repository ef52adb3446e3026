apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: rook
    uid: d1eca282-6e00-485a-9004-f6ffb4ce3036
    creationTimestamp: '2026-08-17T23:32:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: rook
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: rook-cp
      namespace: clusters
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-08-25T23:32:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-25T23:32:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-26T23:28:41Z'
      reason: RollingUpdateInProgress
      message: Rolling 1 replicas with outdated spec (1 replicas up to date)
      severity: Warning
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-09-26T23:28:41Z'
      reason: RollingUpdateInProgress
      message: Rolling 1 replicas with outdated spec (1 replicas up to date)
      severity: Warning
