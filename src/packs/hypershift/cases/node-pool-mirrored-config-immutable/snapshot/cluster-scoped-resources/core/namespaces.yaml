apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-04-04T09:20:00Z'
    name: clusters-pipit
    resourceVersion: '12612759'
    uid: bfe9e208-658e-408d-b3fa-ca89ae12205b
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
