apiVersion: k8s.scaleway.m.upbound.io/v1alpha1
kind: Cluster
metadata:
  name: shop
  namespace: team-a
  uid: cluster-shop
  creationTimestamp: '2026-05-12T11:00:00Z'
spec:
  forProvider:
    version: '1.33'
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
status:
  conditions:
  - type: Ready
    status: 'False'
    reason: Creating
    lastTransitionTime: '2026-05-12T11:00:00Z'
  - type: Synced
    status: 'False'
    reason: ReconcileError
    message: 'create failed: scaleway-sdk-go: quota exceeded(s): Quota of Kapsule clusters reached'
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
