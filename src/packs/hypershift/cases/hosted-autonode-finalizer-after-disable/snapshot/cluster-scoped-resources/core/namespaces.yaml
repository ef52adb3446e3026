apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-23T13:45:00Z'
    name: clusters-serin
    resourceVersion: '7972704'
    uid: 6d36cce7-89b2-4f36-a941-9c03380e23cf
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
