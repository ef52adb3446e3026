apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: heron
    uid: ab13bf7f-9f79-4354-a551-e6e1c33419f0
    creationTimestamp: '2026-11-09T15:11:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: heron
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: heron
      uid: 687873b8-bc58-452a-b259-418c37e35135
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: heron.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-09T15:14:59Z'
