apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2026-03-23T13:45:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: serin-gjpmx
    name: serin
    namespace: clusters-serin
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: serin-gjpmx
      uid: e9eecc4b-a9b4-46b6-bbfb-cff09d80c9de
    resourceVersion: '8581260'
    uid: 8e1b3393-596c-4ebc-81c7-daf69f647d5d
  spec: {}
  status:
    ready: true
kind: List
