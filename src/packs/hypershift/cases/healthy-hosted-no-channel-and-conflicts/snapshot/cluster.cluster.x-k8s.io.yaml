apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: lime
    uid: ecb06b5b-a11c-4e0f-b0de-300bf831536f
    creationTimestamp: '2026-08-24T01:07:41Z'
    namespace: clusters-lime
    finalizers:
    - cluster.cluster.x-k8s.io
    annotations:
      hypershift.openshift.io/cluster: clusters/lime
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: lime
      namespace: clusters-lime
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: lime
      namespace: clusters-lime
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-01T01:07:41Z'
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-09-01T01:07:41Z'
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-09-01T01:07:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-01T01:07:41Z'
