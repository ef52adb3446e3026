apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: r2-07.dc6cf50b58833fdb
    uid: 94643b3a-319f-458c-9b83-87064db28575
    creationTimestamp: '2026-10-26T02:11:41Z'
    namespace: metal3
  involvedObject:
    apiVersion: metal3.io/v1alpha1
    kind: BareMetalHost
    name: r2-07
    namespace: metal3
    uid: de2a46c9-8725-4aed-86f0-360ecdbb6b01
  reason: DeprovisioningStarted
  message: Image deprovisioning started
  type: Normal
  count: 1
  firstTimestamp: '2026-10-26T02:11:41Z'
  lastTimestamp: '2026-10-26T02:11:41Z'
