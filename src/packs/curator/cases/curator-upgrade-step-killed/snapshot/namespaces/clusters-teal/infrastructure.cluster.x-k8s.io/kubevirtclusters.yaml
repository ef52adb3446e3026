---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: KubevirtCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
      hypershift.openshift.io/cluster: clusters/teal
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: teal
    namespace: clusters-teal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: teal-mtnfl
      uid: 3a6f33f6-a4f7-492c-bb83-18050b6297b0
    uid: 4c1c9ba6-12eb-4a67-94c6-4e09c97157c8
  spec: {}
  status:
    ready: true
kind: KubevirtClusterList
