apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: heron
    uid: 687873b8-bc58-452a-b259-418c37e35135
    creationTimestamp: '2026-11-09T15:11:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: heron
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: heron-cp
      namespace: clusters
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: false
    conditions:
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-11-09T15:18:17Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-09T15:18:41Z'
      reason: InstanceProvisionFailed @ Machine/heron-cp-x5k8w
      message: 0 of 2 completed
      severity: Error
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-11-09T15:18:41Z'
      reason: InstanceProvisionFailed @ Machine/heron-cp-x5k8w
      message: 0 of 2 completed
      severity: Error
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-11-09T15:18:41Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
