apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2025-12-06T14:31:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: linnet-j4g9w
    name: linnet
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: linnet-j4g9w
      uid: a614cc3f-c919-498c-b8d8-5bdbe16be71d
    resourceVersion: '8766383'
    uid: 1c792056-e356-4936-956c-c42a6a9d45ba
  spec: {}
  status:
    ready: true
kind: List
