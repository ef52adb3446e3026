apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2026-04-24T15:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: avocet-8j2ds
    name: avocet
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: avocet-8j2ds
      uid: 51686b16-a416-40e9-ba49-83fde045d269
    resourceVersion: '8127130'
    uid: f7f6526a-3aa9-4cbe-92f7-4ce2f38e5c62
  spec: {}
  status:
    ready: true
kind: List
