apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: cloud-network-config-controller-467c5c03b-x7k2q.d124be5974756821
    uid: 2c009cd2-dd82-4060-a1f2-e9ade4d5cece
    creationTimestamp: '2026-11-14T11:23:41Z'
    namespace: clusters-oak
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cloud-network-config-controller-467c5c03b-x7k2q
    namespace: clusters-oak
    uid: 31202ed9-7925-44d3-b340-914690781249
  reason: Failed
  message: 'Error: container has runAsNonRoot and image will run as root (pod: "cloud-network-config-controller-467c5c03b-x7k2q_clusters-oak", container: hosted-cluster-kubecfg-setup)'
  type: Warning
  count: 220
  firstTimestamp: '2026-11-14T11:23:41Z'
  lastTimestamp: '2026-11-14T12:12:11Z'
