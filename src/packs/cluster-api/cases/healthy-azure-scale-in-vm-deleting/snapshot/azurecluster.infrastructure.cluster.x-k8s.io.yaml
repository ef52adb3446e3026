apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    name: swift
    uid: 18b0fd13-d6d6-4d82-b62d-e9d3fae8a378
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: swift
    finalizers:
    - azurecluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: swift
      uid: 61a8b457-3737-4fb0-9b32-fd856188afca
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: swift.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
