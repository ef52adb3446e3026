apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: wren
    uid: 86c9a5aa-70e8-418c-a931-d818a8c91eb3
    creationTimestamp: '2026-09-22T03:01:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: wren
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: wren-cp
      namespace: clusters
  status:
    phase: Provisioning
    infrastructureReady: false
    controlPlaneReady: false
    conditions:
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-09-22T03:01:41Z'
      reason: WaitingForControlPlane
      severity: Info
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-09-22T03:01:41Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-22T03:02:11Z'
      reason: NatGatewaysCreationStarted
      message: 3 of 8 completed
      severity: Info
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-09-22T03:02:11Z'
      reason: NatGatewaysCreationStarted
      message: 3 of 8 completed
      severity: Info
