apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2025-12-18T10:40:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: siskin-7x6l4
    name: siskin
    namespace: clusters-siskin
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: siskin-7x6l4
      uid: 0104379b-04e1-4bb1-bd04-733366ff49a6
    resourceVersion: '4826568'
    uid: 4c79bd99-5fd0-4b75-af0c-4aae3072bf7a
  spec: {}
  status:
    ready: true
kind: List
