---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/vole
    creationTimestamp: '2026-03-17T08:55:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: vole-82kpd
    namespace: clusters-vole
    uid: dd48fb08-4924-4610-8693-849217805c6b
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: vole
      namespace: clusters-vole
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: KubevirtCluster
      name: vole
      namespace: clusters-vole
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
kind: ClusterList
