apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureManagedCluster
  metadata:
    name: aks1
    uid: 3747f4cc-152b-43fa-a8c1-624f27839f8c
    creationTimestamp: '2026-08-11T19:56:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: aks1
    finalizers:
    - azuremanagedcluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: aks1
      uid: 231bd401-2b90-4510-b8a1-d094137eaa00
      controller: true
      blockOwnerDeletion: true
  spec: {}
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-11T20:03:41Z'
