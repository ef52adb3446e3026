---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
      hypershift.openshift.io/cluster: clusters/birch
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: birch
    namespace: clusters-birch
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: birch-mppxm
      uid: 5955b9f4-24a4-475f-99c9-b14f22d226de
    uid: 4afac081-39a0-4213-bfba-30ed52b0ff92
  spec: {}
  status:
    ready: true
kind: AzureClusterList
