apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:16:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: pipit
    namespace: a
    uid: 4a3b02b5-aae7-5018-b448-41211438eacf
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: pipit-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSCluster
      name: pipit
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:16:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:23:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pipit
    name: pipit
    namespace: a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: pipit
      uid: 4a3b02b5-aae7-5018-b448-41211438eacf
    uid: 3e268b41-b6b7-5818-8503-4c3347634881
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:24:00Z'
      message: 'failed to delete security group: DependencyViolation: resource sg-1 has a dependent object'
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: Ready
    ready: true
kind: List
