apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2025-12-06T14:31:00Z'
    name: clusters-linnet
    resourceVersion: '16137843'
    uid: a56b7ec0-d5db-4978-8468-1f466a6f358e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
