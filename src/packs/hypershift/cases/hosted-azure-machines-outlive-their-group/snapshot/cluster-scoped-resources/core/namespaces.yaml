apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-04-24T15:30:00Z'
    name: clusters-avocet
    resourceVersion: '14142512'
    uid: def04776-6e91-4aad-a0cf-ca96b5506aaa
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
