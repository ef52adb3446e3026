apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: web
  namespace: garden-shop
  uid: shoot-web
  creationTimestamp: '2026-04-20T09:00:00Z'
  deletionTimestamp: '2026-05-12T11:00:00Z'
  finalizers:
  - gardener
spec:
  seedName: aws-eu1
status:
  technicalID: shoot--shop--web
  lastOperation:
    type: Reconcile
    state: Succeeded
    lastUpdateTime: '2026-04-20T09:00:00Z'
---
apiVersion: core.gardener.cloud/v1beta1
kind: Seed
metadata:
  name: aws-eu1
  uid: seed-aws-eu1
  creationTimestamp: '2026-04-20T09:00:00Z'
  annotations:
    shoot.gardener.cloud/emergency-stop-reconciliations: 'true'
status:
  conditions:
  - type: GardenletReady
    status: 'True'
    lastTransitionTime: '2026-04-20T09:00:00Z'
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
