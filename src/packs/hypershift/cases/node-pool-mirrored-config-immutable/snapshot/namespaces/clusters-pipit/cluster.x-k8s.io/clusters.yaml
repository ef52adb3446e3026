apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/pipit
    creationTimestamp: '2026-04-04T09:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: pipit-csx7j
    namespace: clusters-pipit
    resourceVersion: '12236502'
    uid: b1de5a3d-64b1-4a08-851d-9914726b2a1f
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: pipit
      namespace: clusters-pipit
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: pipit
      namespace: clusters-pipit
  status:
    conditions:
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
kind: List
