apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  name: edge
  namespace: fleet-default
  uid: cluster-edge
  creationTimestamp: '2026-05-12T11:00:00Z'
spec:
  kubernetesVersion: v1.99.1+rke2r1
  rkeConfig: {}
status:
  conditions:
  - type: Updated
    status: Unknown
    reason: Waiting
    message: 'fleet-default/edge: KDM release data is empty for v1.99.1+rke2r1'
    lastUpdateTime: '2026-05-12T11:00:00Z'
  - type: Provisioned
    status: Unknown
    reason: Waiting
    message: 'fleet-default/edge: KDM release data is empty for v1.99.1+rke2r1'
    lastUpdateTime: '2026-05-12T11:00:00Z'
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
