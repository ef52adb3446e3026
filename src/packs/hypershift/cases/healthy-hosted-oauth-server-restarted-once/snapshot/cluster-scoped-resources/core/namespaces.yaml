apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-07-06T08:09:00Z'
    name: clusters-wryneck
    resourceVersion: '1662059'
    uid: c3bedc02-2e72-4621-8871-fe509e1fdd02
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
