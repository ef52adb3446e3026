apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: control-plane-operator-87145db21-x7k2q.49ca6c6bcceef19e
    uid: 1c5a6930-fffe-4203-bc3a-70e73851fb52
    creationTimestamp: '2026-11-12T01:18:41Z'
    namespace: clusters-yew
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: control-plane-operator-87145db21-x7k2q
    namespace: clusters-yew
    uid: 68138696-9dba-4fa0-b0d0-8222c49377f4
  reason: BackOff
  message: Back-off restarting failed container
  type: Warning
  count: 240
  firstTimestamp: '2026-11-12T01:18:41Z'
  lastTimestamp: '2026-11-12T01:58:05Z'
