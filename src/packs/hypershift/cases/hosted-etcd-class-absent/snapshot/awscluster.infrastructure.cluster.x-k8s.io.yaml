apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: fir
    uid: b5606eff-06b7-43e8-a0d7-8f8e36c073d7
    creationTimestamp: '2026-08-13T01:35:41Z'
    namespace: clusters-fir
    labels:
      cluster.x-k8s.io/cluster-name: fir
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: fir
      uid: 42a8e72a-cd37-4b4d-960d-5666b1a765b2
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: fir.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-13T01:39:29Z'
