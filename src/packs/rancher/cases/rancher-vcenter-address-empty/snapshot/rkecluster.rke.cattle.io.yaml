apiVersion: v1
kind: List
items:
- apiVersion: rke.cattle.io/v1
  kind: RKECluster
  metadata:
    name: pear
    uid: 262f7ebe-4c40-4c18-a58b-031ff3cef054
    creationTimestamp: '2026-09-03T21:47:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: pear
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: pear
      uid: 84e8c07c-cebb-49c0-a33e-cd23b7fc8f6d
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: pear.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-03T21:50:53Z'
