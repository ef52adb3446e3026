---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: KubevirtCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
      hypershift.openshift.io/cluster: clusters/vole
    creationTimestamp: '2026-03-17T08:55:00Z'
    generation: 1
    name: vole
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: vole-82kpd
      uid: dd48fb08-4924-4610-8693-849217805c6b
    uid: 3a65e18e-b8b4-481d-9c79-d4c3c0a6c13b
  spec: {}
  status:
    ready: true
kind: KubevirtClusterList
