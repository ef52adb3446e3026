---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
      hypershift.openshift.io/cluster: clusters/lark
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: lark
    namespace: clusters-lark
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: lark-nlgf7
      uid: 568664f0-ab33-4a34-84fe-bfb4af85b343
    uid: cd77399b-a6ed-4585-8eea-6678cae2565e
  spec: {}
  status:
    ready: true
kind: AWSClusterList
