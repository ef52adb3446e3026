---
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: stage-wren
    name: stage-wren
    uid: 5be5ee0e-da06-4d66-8f56-ac1a431c7277
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: qe-snipe
    name: qe-snipe
    uid: 26978f80-3b61-442b-856c-b290f26ffd8c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
