apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: larch
    uid: 54ea8003-5657-4836-9fa5-92ac4885d040
    creationTimestamp: '2026-11-15T16:39:41Z'
    namespace: clusters-larch
    labels:
      cluster.x-k8s.io/cluster-name: larch
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: larch
      uid: 069a27d5-613c-4b40-84de-915da1fa5270
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: larch.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-15T16:43:41Z'
