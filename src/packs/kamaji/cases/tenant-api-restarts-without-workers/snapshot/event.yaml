apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: blue-16477688c-x7k2q.fbb5d4975d3d98a5
    uid: b4d7abb5-b5aa-4910-9f01-da5a08272cbc
    creationTimestamp: '2026-09-06T07:45:41Z'
    namespace: tenants
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: blue-16477688c-x7k2q
    namespace: tenants
    uid: 1424e38c-d422-4658-8da6-57f6b3fa39c8
  reason: BackOff
  message: Back-off restarting failed container kube-apiserver
  type: Warning
  count: 190
  firstTimestamp: '2026-09-06T07:45:41Z'
  lastTimestamp: '2026-09-06T08:32:41Z'
