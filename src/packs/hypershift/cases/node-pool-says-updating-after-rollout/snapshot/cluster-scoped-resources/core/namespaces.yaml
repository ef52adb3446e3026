apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-06-13T11:00:00Z'
    name: clusters-marten
    resourceVersion: '11473736'
    uid: d3b4ce3d-e3e3-4705-afa9-f0e9563ffc2a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
