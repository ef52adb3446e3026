apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: jobs-5d9a17cb7-x7k2q.11923d4c09975b7b
    uid: c9626a7b-dafb-46cb-b038-9a9a25cf2cd3
    creationTimestamp: '2026-10-17T14:30:11Z'
    namespace: shop
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: jobs-5d9a17cb7-x7k2q
    namespace: shop
    uid: b04c7d85-7d1f-4e0d-8fb1-019876795bd7
  reason: FailedScheduling
  message: '0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.cilium.io/agent-not-ready: true}.'
  type: Warning
  count: 2
  firstTimestamp: '2026-10-17T14:30:11Z'
  lastTimestamp: '2026-10-17T14:31:17Z'
