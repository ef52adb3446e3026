apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: dove-md-0-7fd9c-m7t3f.8120cc9784a2a43f
    uid: 48709725-7008-41c5-9b29-6bc3bc9df1b9
    creationTimestamp: '2026-09-29T09:44:41Z'
    namespace: clusters
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    name: dove-md-0-7fd9c-m7t3f
    namespace: clusters
    uid: f11193c8-b7f0-48c0-85e7-9ffd08eca399
  reason: DetectedUnhealthy
  message: 'Machine clusters/dove-workers/dove-md-0-7fd9c-m7t3f/ has unhealthy node '
  type: Normal
  count: 6
  firstTimestamp: '2026-09-29T09:44:41Z'
  lastTimestamp: '2026-09-29T09:46:23Z'
