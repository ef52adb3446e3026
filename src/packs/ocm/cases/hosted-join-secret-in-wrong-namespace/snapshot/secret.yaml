apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Secret
  metadata:
    name: bootstrap-hub-kubeconfig
    uid: 74b5a138-8522-48b5-955f-b39ab4f8e269
    creationTimestamp: '2026-08-28T20:19:41Z'
    namespace: open-cluster-management-agent
  type: Opaque
