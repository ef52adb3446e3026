apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2025-10-11T22:05:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bunting-cc5nq
    name: bunting
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: bunting-cc5nq
      uid: 88d7b43d-f2e7-4056-9154-2f7a6763de2a
    resourceVersion: '3294033'
    uid: 27b0b8b9-07fe-41ac-bfde-03d0d904a5a3
  spec: {}
  status:
    ready: true
kind: List
