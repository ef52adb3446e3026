apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: DockerCluster
  metadata:
    name: dev
    uid: 3b358a49-716f-4cd4-8d73-b057dc51f0cf
    creationTimestamp: '2026-08-10T10:59:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dev
      uid: a6d07e95-307e-4bdc-a670-4420f6eec39d
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: dev.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-10T11:29:41Z'
