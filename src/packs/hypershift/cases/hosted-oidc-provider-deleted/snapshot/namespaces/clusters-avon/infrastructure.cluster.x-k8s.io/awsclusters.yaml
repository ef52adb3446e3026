---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
      hypershift.openshift.io/cluster: clusters/avon
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: avon
    namespace: clusters-avon
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: avon-vhd7b
      uid: 766350e0-bdae-4c85-8611-295c1bd9163b
    uid: a8ff475a-2b94-4ab6-a416-7d57804b4639
  spec: {}
  status:
    ready: true
kind: AWSClusterList
