apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-06-25T09:38:00Z'
    name: clusters-dunlin
    resourceVersion: '8499408'
    uid: 29ee13aa-4b0f-4358-b382-ef545e5a7bc9
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
