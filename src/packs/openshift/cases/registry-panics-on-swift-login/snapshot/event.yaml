apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: image-registry-728415f4e-x7k2q.49ca6c6bcceef19e
    uid: 9121bf90-fa6c-457f-a5ee-9ac22bfd4ea1
    creationTimestamp: '2026-08-22T16:16:41Z'
    namespace: openshift-image-registry
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-registry-728415f4e-x7k2q
    namespace: openshift-image-registry
    uid: a2482709-7c8d-445a-9608-f474af679daf
  reason: BackOff
  message: Back-off restarting failed container
  type: Warning
  count: 790
  firstTimestamp: '2026-08-22T16:16:41Z'
  lastTimestamp: '2026-08-22T19:08:41Z'
