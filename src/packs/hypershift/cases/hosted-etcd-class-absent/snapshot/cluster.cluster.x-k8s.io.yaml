apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: fir
    uid: 42a8e72a-cd37-4b4d-960d-5666b1a765b2
    creationTimestamp: '2026-08-13T01:35:41Z'
    namespace: clusters-fir
    finalizers:
    - cluster.cluster.x-k8s.io
    annotations:
      hypershift.openshift.io/cluster: clusters/fir
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: fir
      namespace: clusters-fir
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: fir
      namespace: clusters-fir
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: false
    conditions:
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-13T01:43:17Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: WaitingForControlPlane
      severity: Info
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: WaitingForControlPlane
      severity: Info
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
