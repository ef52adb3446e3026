apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata:
    name: backup
    uid: fca5e2a3-cd61-4fac-945f-9d52e47ea56d
    creationTimestamp: '2026-10-13T23:08:11Z'
    namespace: backup
  spec: {}
  status:
    namespaces:
    - ''
    lastUpdated: '2026-10-13T23:08:11Z'
