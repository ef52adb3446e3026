---
apiVersion: batch/v1
items:
- apiVersion: batch/v1
  kind: CronJob
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: image-pruner
    namespace: openshift-image-registry
    uid: 5acfbfc3-6e4e-4a93-ae04-90cc1ab6f88f
  spec:
    schedule: 0 0 * * *
  status:
    lastScheduleTime: '2026-03-17T00:00:00Z'
    lastSuccessfulTime: '2026-03-17T00:01:00Z'
kind: CronJobList
