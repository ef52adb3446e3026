apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: west
  namespace: fleet
  uid: helmrelease-west
  creationTimestamp: '2026-04-28T16:40:00Z'
spec: {}
status:
  conditions:
  - type: Stalled
    status: 'True'
    lastTransitionTime: '2026-05-12T12:20:00Z'
    reason: RetriesExceeded
    message: Failed to upgrade after 1 attempt(s)
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-05-12T12:20:00Z'
    reason: UpgradeFailed
    message: 'Helm upgrade failed for release fleet/west: admission webhook "validation.awsmachinetemplate.infrastructure.cluster.x-k8s.io" denied the request: AWSMachineTemplate.Spec is immutable'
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
