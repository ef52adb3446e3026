apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/linnet
    creationTimestamp: '2025-12-06T14:31:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: linnet-j4g9w
    namespace: clusters-linnet
    resourceVersion: '15101819'
    uid: a614cc3f-c919-498c-b8d8-5bdbe16be71d
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: linnet
      namespace: clusters-linnet
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureCluster
      name: linnet
      namespace: clusters-linnet
  status:
    conditions:
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
kind: List
