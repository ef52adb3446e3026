apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: alder
    uid: 2a22c27a-a872-4dd4-8f19-19a80625f7ed
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      cluster.x-k8s.io/cluster-name: alder
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: alder
      uid: 4009f88e-1464-4a5f-84ee-73ac24748463
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: alder.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-29T06:14:41Z'
