apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T13:57:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: smelt
    namespace: h
    uid: c13273f0-6d83-5133-91b4-a96d18d45658
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: smelt-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSCluster
      name: smelt
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:57:00Z'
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
    deletionTimestamp: '2026-04-21T14:21:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: smelt
    name: smelt
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: smelt
      uid: c13273f0-6d83-5133-91b4-a96d18d45658
    uid: eff8fd2e-144e-5c33-9a14-1f59053478dc
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:21:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: NatGatewaysReady
    ready: true
kind: List
