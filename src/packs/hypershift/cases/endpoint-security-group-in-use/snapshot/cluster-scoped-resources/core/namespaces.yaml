---
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-pipit
    name: clusters-pipit
    uid: 30d69cd1-4bfa-42f8-83c7-b56b9a93fb74
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-lark
    name: clusters-lark
    uid: f1d398d1-35ac-44b8-a79b-35eae1cf48f4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
