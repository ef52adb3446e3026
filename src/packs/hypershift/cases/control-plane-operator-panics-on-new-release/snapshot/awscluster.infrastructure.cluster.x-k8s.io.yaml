apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: yew
    uid: f0bebe55-0e9c-49af-a8d6-655389581eeb
    creationTimestamp: '2026-11-12T01:16:41Z'
    namespace: clusters-yew
    labels:
      cluster.x-k8s.io/cluster-name: yew
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: yew
      uid: eb651f6b-a676-469f-a48a-d1eb8ac15b6e
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: yew.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-12T01:20:53Z'
