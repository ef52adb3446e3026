apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: worker-2.b56b3166dcc8e29d
    uid: ac9c8a93-eb60-4d90-a9e0-d22cf6c96eeb
    creationTimestamp: '2026-10-07T21:29:41Z'
    namespace: default
  involvedObject:
    apiVersion: v1
    kind: Node
    name: worker-2
    uid: e678f6b5-0b8d-46cb-8250-2f5712251a84
  reason: Drain
  message: Draining node to update config.
  type: Normal
  count: 1
  firstTimestamp: '2026-10-07T21:29:41Z'
  lastTimestamp: '2026-10-07T21:29:41Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: worker-2.e3a32357491c0ea3
    uid: 5a05c825-fe50-4ca7-a8a5-302ca8bce0b9
    creationTimestamp: '2026-10-07T21:32:23Z'
    namespace: default
  involvedObject:
    apiVersion: v1
    kind: Node
    name: worker-2
    uid: e678f6b5-0b8d-46cb-8250-2f5712251a84
  reason: Reboot
  message: Node will reboot into config rendered-worker-521ab58712c52b88ba4ca3ca8442ab47
  type: Normal
  count: 1
  firstTimestamp: '2026-10-07T21:32:23Z'
  lastTimestamp: '2026-10-07T21:32:23Z'
