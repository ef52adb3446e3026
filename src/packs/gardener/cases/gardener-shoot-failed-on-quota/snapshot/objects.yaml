apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: web
  namespace: garden-shop
  uid: shoot-web
  creationTimestamp: '2026-05-12T13:10:00Z'
  finalizers:
  - gardener
spec:
  seedName: eu1
status:
  technicalID: shoot--shop--web
  conditions:
  - type: APIServerAvailable
    status: 'True'
    lastTransitionTime: '2026-05-12T13:10:00Z'
  lastOperation:
    type: Create
    state: Failed
    description: 'task "Waiting until shoot infrastructure has been reconciled" failed: the account has no free public addresses'
    lastUpdateTime: '2026-05-12T13:59:00Z'
  lastErrors:
  - description: 'task "Waiting until shoot infrastructure has been reconciled" failed: the account has no free public addresses'
    lastUpdateTime: '2026-05-12T13:59:00Z'
    codes:
    - ERR_INFRA_QUOTA_EXCEEDED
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
