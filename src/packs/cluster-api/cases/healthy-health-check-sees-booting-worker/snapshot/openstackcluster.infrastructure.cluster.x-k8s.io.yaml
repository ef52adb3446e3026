apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    name: dove
    uid: 50759ce1-aacc-4b5e-a009-4579e4f98133
    creationTimestamp: '2026-08-20T09:46:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dove
    finalizers:
    - openstackcluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dove
      uid: 00296ef7-6105-4006-93f2-81c24d4dc7a9
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: dove.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-24T09:46:41Z'
