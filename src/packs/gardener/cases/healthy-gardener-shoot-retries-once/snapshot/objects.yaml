apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: web
  namespace: garden-shop
  uid: shoot-web
  creationTimestamp: '2026-04-28T16:40:00Z'
  finalizers:
  - gardener
spec:
  seedName: eu1
status:
  technicalID: shoot--shop--web
  conditions:
  - type: APIServerAvailable
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
  lastOperation:
    type: Reconcile
    state: Error
    description: 'task "Deploying Kubernetes API server" failed: retry failed with context deadline exceeded'
    lastUpdateTime: '2026-05-12T13:59:00Z'
  retryCycleStartTime: '2026-05-12T13:53:00Z'
  lastErrors:
  - description: 'task "Deploying Kubernetes API server" failed: retry failed with context deadline exceeded'
    lastUpdateTime: '2026-05-12T13:59:00Z'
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
