apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata:
    name: tracing
    uid: e3578687-e8b5-4ac7-b5eb-35200aaf4ba2
    creationTimestamp: '2026-10-12T18:02:41Z'
    namespace: tracing
  spec: {}
  status:
    namespaces:
    - ''
    lastUpdated: '2026-10-12T18:02:41Z'
