apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  name: edge
  namespace: fleet-default
  uid: cluster-edge
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  rkeConfig: {}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastUpdateTime: '2026-05-12T10:40:00Z'
  - type: Updated
    status: Unknown
    lastUpdateTime: '2026-05-12T10:40:00Z'
    reason: Waiting
    message: 'configuring bootstrap node(s) custom-1a2b: waiting for cluster agent to connect'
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
