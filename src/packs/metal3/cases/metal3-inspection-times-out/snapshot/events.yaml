apiVersion: v1
kind: Event
metadata: {name: sled-5.18d085b45f76d5e0, namespace: metal3, uid: ab7a9bcd-e906-4c3a-8574-07d62f9e3cdb, creationTimestamp: '2024-01-28T10:43:00Z'}
involvedObject: {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: sled-5, namespace: metal3, uid: 4935036d-4661-4cc9-8f21-22e8b70f3a2e}
type: Normal
reason: InspectionStarted
message: Hardware inspection started
count: 2
firstTimestamp: '2024-01-28T10:43:00Z'
lastTimestamp: '2024-01-28T11:24:00Z'
source: {component: metal3-baremetal-controller}
---
apiVersion: v1
kind: Event
metadata: {name: sled-5.181b45076e627b19, namespace: metal3, uid: e8dc2711-bd0a-40cf-979b-0b60a2fe64b1, creationTimestamp: '2024-01-28T11:14:00Z'}
involvedObject: {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: sled-5, namespace: metal3, uid: 4935036d-4661-4cc9-8f21-22e8b70f3a2e}
type: Normal
reason: InspectionError
message: Introspection timeout
count: 2
firstTimestamp: '2024-01-28T11:14:00Z'
lastTimestamp: '2024-01-28T11:54:00Z'
source: {component: metal3-baremetal-controller}
