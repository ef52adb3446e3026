apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: master-0
  namespace: rack
  uid: baremetalhost-master-0
  creationTimestamp: '2026-04-20T09:00:00Z'
spec:
  online: true
status:
  operationalStatus: discovered
  provisioning:
    state: unmanaged
  errorCount: 0
  lastUpdated: '2026-04-20T09:00:00Z'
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
