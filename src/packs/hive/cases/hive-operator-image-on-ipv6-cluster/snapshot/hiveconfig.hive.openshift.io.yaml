apiVersion: v1
kind: List
items:
- apiVersion: hive.openshift.io/v1
  kind: HiveConfig
  metadata:
    name: hive
    uid: 20f0de7a-2697-4c1e-a913-e4f873ecd41b
    creationTimestamp: '2026-11-21T08:44:41Z'
  spec: {}
