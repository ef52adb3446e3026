apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: billing-migrate
    uid: 55f32100-f767-4fbf-b2ca-42feafeece58
    creationTimestamp: '2026-10-29T17:39:41Z'
    namespace: billing
    annotations:
      argocd.argoproj.io/hook: PreSync
  spec:
    backoffLimit: 3
  status:
    active: 1
    startTime: '2026-10-29T17:39:41Z'
