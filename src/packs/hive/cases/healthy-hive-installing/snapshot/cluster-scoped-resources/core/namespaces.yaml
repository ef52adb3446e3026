---
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: qe-crake
    name: qe-crake
    uid: 4ab7c9b5-152b-485b-a321-9c31f6ec1b91
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
