---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/avon
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T06:21:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: avon-vhd7b
    namespace: clusters-avon
    uid: 766350e0-bdae-4c85-8611-295c1bd9163b
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: avon
      namespace: clusters-avon
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: avon
      namespace: clusters-avon
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T06:21:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T06:21:00Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Deleting
kind: ClusterList
