---
apiVersion: v1
items:
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-03-14T10:20:00Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: scratch
    namespace: research
    uid: 798787e0-3083-4d16-b280-045934d9d016
  kind: Event
  lastTimestamp: '2026-03-17T10:19:00Z'
  message: waiting for first consumer to be created before binding
  metadata:
    creationTimestamp: '2026-03-14T10:20:00Z'
    name: scratch.449584f04a531f8b
    namespace: research
    uid: 05bfd356-aa12-4fb3-a8b2-dc16e3e615d1
  reason: WaitForFirstConsumer
  source:
    component: kubelet
  type: Normal
kind: EventList
