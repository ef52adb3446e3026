apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: birch
    uid: 4094130f-56e8-4c58-827b-e7d4d79757fc
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters-birch
    finalizers:
    - cluster.cluster.x-k8s.io
    annotations:
      hypershift.openshift.io/cluster: clusters/birch
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: birch
      namespace: clusters-birch
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: birch
      namespace: clusters-birch
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-03T11:21:41Z'
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-09-03T11:21:41Z'
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-09-03T11:21:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-03T11:21:41Z'
