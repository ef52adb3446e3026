apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: tern
    uid: 80f80e85-7b7f-4520-a816-0a87196eb8a9
    creationTimestamp: '2026-09-23T08:06:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: tern
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: tern
      uid: 13b5dac8-9cba-4695-9fcc-c9a9cdeb969f
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: tern.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-23T08:09:59Z'
