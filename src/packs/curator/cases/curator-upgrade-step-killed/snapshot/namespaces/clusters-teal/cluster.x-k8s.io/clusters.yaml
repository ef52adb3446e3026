---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/teal
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: teal-mtnfl
    namespace: clusters-teal
    uid: 3a6f33f6-a4f7-492c-bb83-18050b6297b0
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: teal
      namespace: clusters-teal
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: KubevirtCluster
      name: teal
      namespace: clusters-teal
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
kind: ClusterList
