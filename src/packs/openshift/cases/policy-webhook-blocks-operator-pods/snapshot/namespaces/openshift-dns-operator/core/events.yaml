---
apiVersion: v1
items:
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-03-17T08:40:00Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: dns-operator-fvbr7gff7
    namespace: openshift-dns-operator
    uid: 686c2189-34b5-4492-9338-ecf83821a30f
  kind: Event
  lastTimestamp: '2026-03-17T10:19:00Z'
  message: 'Error creating: Internal error occurred: failed calling webhook "mutate.gatehouse.dev": failed to call webhook: Post "https://gatehouse-svc.gatehouse.svc:443/mutating?timeout=10s": no endpoints available for service "gatehouse-svc"'
  metadata:
    creationTimestamp: '2026-03-17T08:40:00Z'
    name: dns-operator-fvbr7gff7.2520d705720791b3
    namespace: openshift-dns-operator
    uid: b83b8cdb-6e9d-4c28-957c-59708d49fb9e
  reason: FailedCreate
  source:
    component: replicaset-controller
  type: Warning
kind: EventList
