apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: ledger
  namespace: team-b
  uid: subscription-ledger
  creationTimestamp: '2026-05-12T11:00:00Z'
spec:
  name: ledger
  source: community
  sourceNamespace: olm
status:
  currentCSV: ledger.v2.1.0
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: ledger.v2.1.0
  namespace: team-b
  uid: clusterserviceversion-ledger.v2.1.0
  creationTimestamp: '2026-05-12T11:00:00Z'
spec: {}
status:
  phase: Failed
  reason: InterOperatorGroupOwnerConflict
  message: intersecting operatorgroups provide the same apis
  lastTransitionTime: '2026-05-12T11:00:00Z'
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
