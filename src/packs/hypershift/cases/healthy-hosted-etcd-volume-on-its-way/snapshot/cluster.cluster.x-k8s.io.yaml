apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: pine
    uid: e96597a6-d970-466a-85f6-11691c460e1b
    creationTimestamp: '2026-09-30T14:51:53Z'
    namespace: clusters-pine
    finalizers:
    - cluster.cluster.x-k8s.io
    annotations:
      hypershift.openshift.io/cluster: clusters/pine
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: pine
      namespace: clusters-pine
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: pine
      namespace: clusters-pine
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: false
    conditions:
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-30T14:52:15Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: WaitingForControlPlane
      severity: Info
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: WaitingForControlPlane
      severity: Info
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
