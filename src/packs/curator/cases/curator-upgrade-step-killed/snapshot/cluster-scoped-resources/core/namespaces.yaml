---
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-teal
    name: clusters-teal
    uid: d1005b3c-f424-44b1-87ab-7275229e0f64
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
