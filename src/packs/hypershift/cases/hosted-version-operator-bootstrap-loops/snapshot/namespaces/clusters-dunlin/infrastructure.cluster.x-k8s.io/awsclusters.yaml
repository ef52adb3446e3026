apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2026-06-25T09:38:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dunlin-xkjmr
    name: dunlin
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: dunlin-xkjmr
      uid: 706261a6-e785-4e30-a98b-89c8b896bde8
    resourceVersion: '5596116'
    uid: c38ee59a-3ad9-403c-94ab-e86cf91f76ae
  spec: {}
  status:
    ready: true
kind: List
