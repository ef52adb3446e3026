apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: green.7327af8e049c319a
    uid: efa658ea-a237-4a06-adaf-66ed1c822f01
    creationTimestamp: '2026-10-24T21:12:53Z'
    namespace: tenants
  involvedObject:
    apiVersion: v1
    kind: Service
    name: green
    namespace: tenants
    uid: 63ca8d90-6240-4001-9a2a-ebc4e2e4fd76
  reason: EnsuringLoadBalancer
  message: Ensuring load balancer
  type: Normal
  count: 1
  firstTimestamp: '2026-10-24T21:12:53Z'
  lastTimestamp: '2026-10-24T21:12:53Z'
