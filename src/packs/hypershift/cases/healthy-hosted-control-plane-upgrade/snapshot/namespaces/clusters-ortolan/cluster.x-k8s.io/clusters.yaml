apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/ortolan
    creationTimestamp: '2025-09-04T17:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: ortolan-9f7sp
    namespace: clusters-ortolan
    resourceVersion: '4424142'
    uid: 7623cb0b-66ff-4ccb-a02f-964e5959be16
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: ortolan
      namespace: clusters-ortolan
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: ortolan
      namespace: clusters-ortolan
  status:
    conditions:
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
kind: List
