---
apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-alder
    name: clusters-alder
    uid: 5acb1044-3fd4-40ed-87f5-16804a6dcf3a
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
      kubernetes.io/metadata.name: clusters-birch
    name: clusters-birch
    uid: 6c336942-df9e-42b1-8430-17438fe7cd7e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
