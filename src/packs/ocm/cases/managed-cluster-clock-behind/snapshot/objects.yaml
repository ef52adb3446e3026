apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  name: quay-7
  uid: managedcluster-quay-7
  creationTimestamp: '2026-04-20T09:00:00Z'
spec:
  hubAcceptsClient: true
status:
  conditions:
  - type: HubAcceptedManagedCluster
    status: 'True'
    lastTransitionTime: '2026-04-20T09:00:00Z'
  - type: ManagedClusterJoined
    status: 'True'
    lastTransitionTime: '2026-04-20T09:00:00Z'
  - type: ManagedClusterConditionAvailable
    status: Unknown
    reason: ManagedClusterLeaseUpdateStopped
    message: Registration agent stopped updating its lease.
    lastTransitionTime: '2026-05-12T11:00:00Z'
  - type: ManagedClusterConditionClockSynced
    status: 'False'
    reason: ManagedClusterClockOutOfSync
    message: The clock of hub and agent is out of sync.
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
