apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: teak
    uid: ede9a0dc-0a2b-4229-891c-793a6c644c51
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    finalizers:
    - cluster.cluster.x-k8s.io
    annotations:
      hypershift.openshift.io/cluster: clusters/teak
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: teak
      namespace: clusters-teak
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: teak
      namespace: clusters-teak
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-30T20:00:41Z'
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-08-30T20:00:41Z'
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-08-30T20:00:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-30T20:00:41Z'
