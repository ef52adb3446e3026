apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: swift-md-0-7fd9c-t9w5z.d453a105fbac1a97
    uid: 7e9ae435-e644-46f1-9f14-46e7ca32184c
    creationTimestamp: '2026-09-25T18:23:29Z'
    namespace: clusters
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    name: swift-md-0-7fd9c-t9w5z
    namespace: clusters
    uid: b8bf50a3-51cd-4429-9c68-fa4c728c5b98
  reason: SuccessfulDrainNode
  message: success draining Machine's node
  type: Normal
  count: 1
  firstTimestamp: '2026-09-25T18:23:29Z'
  lastTimestamp: '2026-09-25T18:23:29Z'
