apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: u12
  namespace: rack
  uid: baremetalhost-u12
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  online: true
status:
  provisioning:
    state: provisioned
  operationalStatus: error
  errorCount: 1
  errorMessage: 'Failed to get power state for node 67ac: timed out'
  lastUpdated: '2026-05-12T13:58:00Z'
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
