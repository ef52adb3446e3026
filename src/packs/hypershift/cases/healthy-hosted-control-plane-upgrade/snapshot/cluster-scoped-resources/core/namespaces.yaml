apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2025-09-04T17:20:00Z'
    name: clusters-ortolan
    resourceVersion: '3613775'
    uid: 4db36ac4-ff61-465b-87a3-5211af6e3b82
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
