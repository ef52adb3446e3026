apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/siskin
    creationTimestamp: '2025-12-18T10:40:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-01-27T10:31:12Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: siskin-7x6l4
    namespace: clusters-siskin
    resourceVersion: '10503817'
    uid: 0104379b-04e1-4bb1-bd04-733366ff49a6
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: siskin
      namespace: clusters-siskin
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: siskin
      namespace: clusters-siskin
  status:
    conditions:
    - lastTransitionTime: '2026-01-27T10:37:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-01-27T10:37:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-12-18T10:48:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Deleting
kind: List
