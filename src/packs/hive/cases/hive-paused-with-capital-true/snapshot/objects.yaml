apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  name: tern
  namespace: tern
  uid: clusterdeployment-tern
  creationTimestamp: '2026-04-20T09:00:00Z'
  annotations:
    hive.openshift.io/reconcile-pause: 'True'
  deletionTimestamp: '2026-05-12T11:00:00Z'
  finalizers:
  - hive.openshift.io/deprovision
spec:
  installed: true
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
