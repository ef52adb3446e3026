apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: web
  namespace: garden-shop
  uid: shoot-web
  creationTimestamp: '2026-05-12T13:42:00Z'
  finalizers:
  - gardener
spec:
  seedName: eu1
status:
  technicalID: shoot--shop--web
  conditions:
  - type: APIServerAvailable
    status: 'True'
    lastTransitionTime: '2026-05-12T13:51:00Z'
  - type: EveryNodeReady
    status: Progressing
    lastTransitionTime: '2026-05-12T13:42:00Z'
    reason: MissingNodes
    message: Not enough worker nodes registered in worker pool "a" to meet minimum desired machine count. (0/2).
  - type: SystemComponentsHealthy
    status: Progressing
    lastTransitionTime: '2026-05-12T13:42:00Z'
    reason: DeploymentUnhealthy
    message: 'Deployment "kube-system/coredns" is unhealthy: condition "Available" has invalid status False (expected True)'
  lastOperation:
    type: Create
    state: Processing
    description: Waiting until shoot worker nodes have been reconciled
    lastUpdateTime: '2026-05-12T13:59:00Z'
  retryCycleStartTime: '2026-05-12T13:42:00Z'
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
