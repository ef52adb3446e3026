---
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-vole
    name: clusters-vole
    uid: 3d3226fb-7f1f-4ec6-b7ec-c5fdbca85724
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
