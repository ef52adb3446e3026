apiVersion: siteconfig.open-cluster-management.io/v1alpha1
kind: ClusterInstance
metadata:
  name: site
  namespace: site
  uid: clusterinstance-site
  creationTimestamp: '2026-05-12T13:00:00Z'
spec:
  clusterName: site
status:
  conditions:
  - type: ClusterInstanceValidated
    status: 'False'
    lastTransitionTime: '2026-05-12T13:00:00Z'
    reason: Failed
    message: 'Validation failed: encountered error validating ClusterImageSetNameRef: img4.18, err: ClusterImageSet.hive.openshift.io "img4.18" not found'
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
