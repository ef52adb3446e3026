apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/marten
    creationTimestamp: '2026-06-13T11:00:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: marten-s5d7q
    namespace: clusters-marten
    resourceVersion: '822440'
    uid: 30d64867-fcac-4fc0-8843-9a1569890696
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: marten
      namespace: clusters-marten
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: marten
      namespace: clusters-marten
  status:
    conditions:
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
kind: List
