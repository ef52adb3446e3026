---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
      hypershift.openshift.io/cluster: clusters/alder
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: alder
    namespace: clusters-alder
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: alder-zshjm
      uid: 328e2209-0881-44b2-b876-6a47d707374b
    uid: c24ae6b9-e0ca-474a-9fb5-a504241efca4
  spec: {}
  status:
    ready: true
kind: AzureClusterList
