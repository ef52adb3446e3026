---
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-avon
    name: clusters-avon
    uid: 2a1ce0c6-1cca-426d-8522-a4f1bdf7005c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
