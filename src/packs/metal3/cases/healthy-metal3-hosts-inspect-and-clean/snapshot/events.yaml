apiVersion: v1
kind: Event
metadata: {name: sled-8.185f12135830fad2, namespace: metal3, uid: 41a2c88c-fc0e-4327-b84c-85892fff785b, creationTimestamp: '2025-10-23T14:01:00Z'}
involvedObject: {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: sled-8, namespace: metal3, uid: bea0c8c1-6f53-4218-a57f-3040f3dd4493}
type: Normal
reason: InspectionStarted
message: Hardware inspection started
count: 1
firstTimestamp: '2025-10-23T14:01:00Z'
lastTimestamp: '2025-10-23T14:01:00Z'
source: {component: metal3-baremetal-controller}
