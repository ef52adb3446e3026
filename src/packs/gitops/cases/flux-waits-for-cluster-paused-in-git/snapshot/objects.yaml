apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: clusters
  namespace: flux-system
  uid: kustomization-clusters
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  wait: true
  prune: true
status:
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-05-12T10:45:00Z'
    reason: HealthCheckFailed
    message: 'health check failed after 5m0s: timeout waiting for: [Cluster/fleet/west status: ''InProgress'']'
  inventory:
    entries:
    - id: fleet_west_cluster.x-k8s.io_Cluster
      v: v1beta1
    - id: _fleet__Namespace
      v: v1
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: west
  namespace: fleet
  uid: cluster-west
  creationTimestamp: '2026-05-12T10:40:00Z'
  labels:
    kustomize.toolkit.fluxcd.io/name: clusters
    kustomize.toolkit.fluxcd.io/namespace: flux-system
spec:
  paused: true
status:
  phase: Provisioning
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-05-12T10:40:00Z'
    reason: WaitingForControlPlane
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
