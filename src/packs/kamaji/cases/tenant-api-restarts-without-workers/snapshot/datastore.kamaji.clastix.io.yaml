apiVersion: v1
kind: List
items:
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: DataStore
  metadata:
    name: default
    uid: 8639ff41-37ad-4d85-8428-b721fbe5e0f5
    creationTimestamp: '2026-07-28T08:33:41Z'
  spec:
    driver: etcd
    endpoints:
    - etcd.kamaji-system.svc:2379
  status:
    usedBy:
    - tenants/blue
