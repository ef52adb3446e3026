apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: web
  namespace: garden-shop
  uid: shoot-web
  creationTimestamp: '2026-04-20T09:00:00Z'
spec:
  seedName: aws-eu1
status:
  technicalID: shoot--shop--web
  retryCycleStartTime: '2026-05-12T11:00:00Z'
  lastOperation:
    type: Reconcile
    state: Error
    description: 'task "Waiting until shoot infrastructure has been reconciled" failed: the cloud told us to slow down'
    lastUpdateTime: '2026-05-12T13:57:00Z'
  lastErrors:
  - description: 'task "Waiting until shoot infrastructure has been reconciled" failed: the cloud told us to slow down'
    codes:
    - ERR_INFRA_RATE_LIMITS_EXCEEDED
    lastUpdateTime: '2026-05-12T13:57:00Z'
---
apiVersion: v1
kind: Event
metadata:
  name: backup.1
  namespace: default
  uid: event-backup.1
  creationTimestamp: '2026-05-12T14:00:00Z'
type: Normal
reason: SawCompletedJob
message: 'Saw completed job: backup-1'
lastTimestamp: '2026-05-12T14:00:00Z'
involvedObject:
  apiVersion: batch/v1
  kind: CronJob
  namespace: default
  name: backup
