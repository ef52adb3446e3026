apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: quick
    uid: d6a28e4d-ea22-4e58-8daa-c85c03deb21e
    creationTimestamp: '2026-08-04T13:29:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: quick
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: quick
      uid: 3a51948b-359d-408c-a1f4-30703e235d88
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: quick.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-04T13:35:11Z'
