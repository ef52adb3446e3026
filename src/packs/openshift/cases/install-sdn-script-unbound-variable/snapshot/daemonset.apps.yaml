apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: sdn
    uid: 9b1b763a-4fd7-44fe-ba89-5aac84395886
    creationTimestamp: '2026-11-16T21:38:41Z'
    namespace: openshift-sdn
  spec:
    selector:
      matchLabels:
        app: sdn
  status:
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberReady: 0
    numberAvailable: 0
    numberUnavailable: 3
