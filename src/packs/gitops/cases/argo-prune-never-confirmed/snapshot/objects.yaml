apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: sites
  namespace: argocd
  uid: application-sites
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  destination:
    server: https://kubernetes.default.svc
status:
  sync:
    status: OutOfSync
  operationState:
    phase: Running
    startedAt: '2026-05-12T09:00:00Z'
    message: waiting for pruning confirmation of cluster.x-k8s.io/Cluster/west
  resources:
  - group: cluster.x-k8s.io
    version: v1beta1
    kind: Cluster
    namespace: fleet
    name: west
    requiresPruning: true
    requiresDeletionConfirmation: true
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
