apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2025-10-11T22:05:00Z'
    name: clusters-bunting
    resourceVersion: '9371660'
    uid: eeb0aa85-10d6-4652-95ed-073eb0f1ca4a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
