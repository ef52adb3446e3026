apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: rook
    uid: df6694c8-edfa-4d97-9db1-a2af21b9974f
    creationTimestamp: '2026-08-17T23:32:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: rook
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: rook
      uid: d1eca282-6e00-485a-9004-f6ffb4ce3036
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: rook.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-21T23:32:41Z'
