apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2026-07-06T08:09:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: wryneck-bmj2z
    name: wryneck
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: wryneck-bmj2z
      uid: ba7a30a8-2a89-4a35-929d-995430a1c2c6
    resourceVersion: '1416697'
    uid: 9dddc131-c7e3-462b-9381-82c95992b23f
  spec: {}
  status:
    ready: true
kind: List
