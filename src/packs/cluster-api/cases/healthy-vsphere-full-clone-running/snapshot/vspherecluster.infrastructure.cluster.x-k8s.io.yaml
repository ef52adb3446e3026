apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereCluster
  metadata:
    name: lark
    uid: 0570467b-8422-472a-ac7b-a250c912cfb9
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
    finalizers:
    - vspherecluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: lark
      uid: 35c43d72-f026-43a7-beb6-36e65617c80f
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: lark.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
