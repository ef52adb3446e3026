apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: date.d649cf485b244828
    uid: 515bca7f-11c7-4f19-8c27-4188163d437b
    creationTimestamp: '2026-10-21T05:08:41Z'
    namespace: garden-dev
  involvedObject:
    apiVersion: core.gardener.cloud/v1beta1
    kind: Shoot
    name: date
    namespace: garden-dev
    uid: ab953881-f3f6-40c0-a7b9-79ba23939253
  reason: ReconcileError
  message: 'task "Deploying backup entry" failed: net/http: request canceled (Client.Timeout exceeded while awaiting headers)'
  type: Warning
  count: 1
  firstTimestamp: '2026-10-21T05:08:41Z'
  lastTimestamp: '2026-10-21T05:08:41Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: date.f5b2bff7ecf5a43c
    uid: fa8cce93-7897-4b23-880b-a8127081d702
    creationTimestamp: '2026-10-21T05:17:41Z'
    namespace: garden-dev
  involvedObject:
    apiVersion: core.gardener.cloud/v1beta1
    kind: Shoot
    name: date
    namespace: garden-dev
    uid: ab953881-f3f6-40c0-a7b9-79ba23939253
  reason: Reconciled
  message: Reconciled Shoot cluster
  type: Normal
  count: 1
  firstTimestamp: '2026-10-21T05:17:41Z'
  lastTimestamp: '2026-10-21T05:17:41Z'
