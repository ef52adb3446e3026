apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata:
    name: array-csi
    uid: 2f5cf69b-f84e-40e7-a60d-bbcd3374b38d
    creationTimestamp: '2026-07-16T05:23:41Z'
    namespace: array-csi
  spec: {}
  status:
    namespaces:
    - ''
    lastUpdated: '2026-07-16T05:23:41Z'
