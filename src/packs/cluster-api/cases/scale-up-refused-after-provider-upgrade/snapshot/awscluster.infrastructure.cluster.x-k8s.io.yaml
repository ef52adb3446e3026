apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: otter
    uid: b63a3d99-e4b2-4c58-b870-2117fbc55f75
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: otter
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: otter
      uid: 46582cae-bc55-4663-8935-8cbdf9c43734
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: otter.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-03T05:45:41Z'
