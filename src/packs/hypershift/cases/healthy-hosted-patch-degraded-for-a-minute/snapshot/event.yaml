apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: openshift-apiserver-5b8c6-p4n7w.fcf67398b10e9ad6
    uid: 48827920-bb7b-41ff-83a7-7736300d3742
    creationTimestamp: '2026-10-05T11:21:05Z'
    namespace: clusters-birch
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: openshift-apiserver-5b8c6-p4n7w
    namespace: clusters-birch
    uid: 74e9fd20-74a9-41b6-b865-954f37b416c4
  reason: Unhealthy
  message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
  type: Warning
  count: 3
  firstTimestamp: '2026-10-05T11:21:05Z'
  lastTimestamp: '2026-10-05T11:21:29Z'
