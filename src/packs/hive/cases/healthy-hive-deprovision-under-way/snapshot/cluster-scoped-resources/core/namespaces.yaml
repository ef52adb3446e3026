---
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: qe-dunlin
    name: qe-dunlin
    uid: 69b588e6-04f0-4ded-90cb-4ed2c7c5b690
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
