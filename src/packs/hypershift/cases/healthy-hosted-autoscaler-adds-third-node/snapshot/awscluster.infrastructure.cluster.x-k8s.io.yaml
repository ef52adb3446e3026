apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: teak
    uid: b1391fe1-1e87-4d67-bc69-baa667443081
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    labels:
      cluster.x-k8s.io/cluster-name: teak
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: teak
      uid: ede9a0dc-0a2b-4229-891c-793a6c644c51
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: teak.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-26T20:00:41Z'
