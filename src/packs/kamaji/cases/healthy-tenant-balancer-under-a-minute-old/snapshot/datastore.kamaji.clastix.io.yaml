apiVersion: v1
kind: List
items:
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: DataStore
  metadata:
    name: default
    uid: 6beb7b21-edf9-49b4-aa58-7d009991bc49
    creationTimestamp: '2026-09-14T21:13:41Z'
  spec:
    driver: etcd
    endpoints:
    - etcd.kamaji-system.svc:2379
  status:
    usedBy:
    - tenants/green
