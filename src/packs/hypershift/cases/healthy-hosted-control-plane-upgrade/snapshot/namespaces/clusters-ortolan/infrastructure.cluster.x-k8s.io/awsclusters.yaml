apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2025-09-04T17:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ortolan-9f7sp
    name: ortolan
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: ortolan-9f7sp
      uid: 7623cb0b-66ff-4ccb-a02f-964e5959be16
    resourceVersion: '10867998'
    uid: 35081c8a-66bf-4473-a046-38837ea4ddd1
  spec: {}
  status:
    ready: true
kind: List
