apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: operator-06e55b633-x7k2q.49ca6c6bcceef19e
    uid: 955d2813-f351-4ca0-a832-6a335f648290
    creationTimestamp: '2026-11-13T06:31:41Z'
    namespace: hypershift
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: operator-06e55b633-x7k2q
    namespace: hypershift
    uid: 88e60a0d-02e6-4723-bc26-3122e79c846e
  reason: BackOff
  message: Back-off restarting failed container
  type: Warning
  count: 220
  firstTimestamp: '2026-11-13T06:31:41Z'
  lastTimestamp: '2026-11-13T07:05:05Z'
