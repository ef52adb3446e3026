apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: DockerCluster
  metadata:
    name: kite
    uid: df5b5863-2f36-433f-bbf8-b4b35d1ac08c
    creationTimestamp: '2026-09-28T04:14:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: kite
    finalizers:
    - dockercluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: kite
      uid: c5c8f915-8bee-425d-9837-765f4a6d7ca0
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: kite.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-28T04:17:11Z'
