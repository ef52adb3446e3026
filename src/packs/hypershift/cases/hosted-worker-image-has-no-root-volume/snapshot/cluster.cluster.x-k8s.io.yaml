apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: larch
    uid: 069a27d5-613c-4b40-84de-915da1fa5270
    creationTimestamp: '2026-11-15T16:39:41Z'
    namespace: clusters-larch
    finalizers:
    - cluster.cluster.x-k8s.io
    annotations:
      hypershift.openshift.io/cluster: clusters/larch
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: larch
      namespace: clusters-larch
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: larch
      namespace: clusters-larch
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-15T16:47:41Z'
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-11-15T16:47:41Z'
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-11-15T16:47:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-11-15T16:47:41Z'
