apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: pine
    uid: 546d5ef0-6629-4f62-a15a-d2866a17be8b
    creationTimestamp: '2026-09-30T14:51:53Z'
    namespace: clusters-pine
    labels:
      cluster.x-k8s.io/cluster-name: pine
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: pine
      uid: e96597a6-d970-466a-85f6-11691c460e1b
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: pine.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-30T14:52:04Z'
