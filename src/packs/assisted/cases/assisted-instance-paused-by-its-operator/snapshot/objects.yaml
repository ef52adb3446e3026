apiVersion: siteconfig.open-cluster-management.io/v1alpha1
kind: ClusterInstance
metadata:
  name: mast
  namespace: mast
  uid: clusterinstance-mast
  creationTimestamp: '2026-04-20T09:00:00Z'
  annotations:
    clusterinstance.siteconfig.open-cluster-management.io/paused: ''
  deletionTimestamp: '2026-05-12T11:00:00Z'
  finalizers:
  - clusterinstance.siteconfig.open-cluster-management.io/finalizer
spec:
  clusterName: mast
status:
  paused:
    reason: deletion timeout exceeded for object (BareMetalHost:mast/node-0)
    timeSet: '2026-05-12T11:30:00Z'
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
