apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: birch
    uid: 8603984c-b563-4303-a3ad-64c21b7937b5
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters-birch
    labels:
      cluster.x-k8s.io/cluster-name: birch
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: birch
      uid: 4094130f-56e8-4c58-827b-e7d4d79757fc
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: birch.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-30T11:21:41Z'
