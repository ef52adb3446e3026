apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: lime
    uid: 3f7b2b4d-e880-46ee-9553-18198227920c
    creationTimestamp: '2026-08-24T01:07:41Z'
    namespace: clusters-lime
    labels:
      cluster.x-k8s.io/cluster-name: lime
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: lime
      uid: ecb06b5b-a11c-4e0f-b0de-300bf831536f
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: lime.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-28T01:07:41Z'
