apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2026-06-22T01:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: marten-s5d7q
    name: marten
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: marten-s5d7q
      uid: 30d64867-fcac-4fc0-8843-9a1569890696
    resourceVersion: '4278614'
    uid: 8bf5f686-ad55-4395-9e9b-83020ee05ca5
  spec: {}
  status:
    ready: true
kind: List
