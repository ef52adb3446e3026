apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: yew
    uid: eb651f6b-a676-469f-a48a-d1eb8ac15b6e
    creationTimestamp: '2026-11-12T01:16:41Z'
    namespace: clusters-yew
    finalizers:
    - cluster.cluster.x-k8s.io
    annotations:
      hypershift.openshift.io/cluster: clusters/yew
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: yew
      namespace: clusters-yew
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: yew
      namespace: clusters-yew
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: false
    conditions:
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-11-12T01:25:05Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-12T01:17:57Z'
      reason: WaitingForControlPlane
      severity: Info
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-11-12T01:17:57Z'
      reason: WaitingForControlPlane
      severity: Info
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-11-12T01:17:57Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
