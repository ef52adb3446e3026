apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: capk-system
    uid: 13a45dda-89da-42c0-bc64-04d7e18f3c30
    creationTimestamp: '2026-11-10T20:21:41Z'
    labels:
      pod-security.kubernetes.io/enforce: restricted
  spec: {}
  status:
    phase: Active
