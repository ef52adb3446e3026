apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: quick
    uid: 3a51948b-359d-408c-a1f4-30703e235d88
    creationTimestamp: '2026-08-04T13:29:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: quick
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: quick-cp
      namespace: clusters
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: false
    conditions:
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-04T13:40:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-04T13:37:41Z'
      reason: InstanceProvisionFailed @ Machine/quick-cp-g4xb7
      message: 0 of 2 completed
      severity: Error
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-08-04T13:37:41Z'
      reason: InstanceProvisionFailed @ Machine/quick-cp-g4xb7
      message: 0 of 2 completed
      severity: Error
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-08-04T13:37:41Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
