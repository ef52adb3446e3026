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
