apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2026-04-04T09:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pipit-csx7j
    name: pipit
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: pipit-csx7j
      uid: b1de5a3d-64b1-4a08-851d-9914726b2a1f
    resourceVersion: '2097079'
    uid: 2ebdb5d5-9023-434e-a4dc-cc59a0ab8159
  spec: {}
  status:
    ready: true
kind: List
