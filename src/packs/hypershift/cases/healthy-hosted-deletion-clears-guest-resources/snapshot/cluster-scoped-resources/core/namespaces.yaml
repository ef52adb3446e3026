apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2025-12-18T10:40:00Z'
    name: clusters-siskin
    resourceVersion: '2712778'
    uid: a7c38fe1-2e8f-4d86-8b79-d7dd45ca0d9a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
