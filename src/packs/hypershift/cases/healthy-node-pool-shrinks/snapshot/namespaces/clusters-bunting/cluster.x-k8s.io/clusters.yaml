apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/bunting
    creationTimestamp: '2025-10-11T22:05:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: bunting-cc5nq
    namespace: clusters-bunting
    resourceVersion: '15588102'
    uid: 88d7b43d-f2e7-4056-9154-2f7a6763de2a
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: bunting
      namespace: clusters-bunting
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: bunting
      namespace: clusters-bunting
  status:
    conditions:
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
kind: List
