apiVersion: v1
kind: Event
metadata: {name: rowan-worker-us-west-2a-9xpq6.181996056bb8bf68, namespace: openshift-machine-api, uid: 25f7979f-cc8a-4033-a5d0-d6f9b8eec6fa, creationTimestamp: '2025-08-29T18:59:54Z'}
involvedObject: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, name: rowan-worker-us-west-2a-9xpq6, namespace: openshift-machine-api, uid: 3f307999-8683-4d85-8d5f-5015b65bf016}
type: Normal
reason: DrainRequeued
message: 'Node drain requeued: error when waiting for pod "web-5f6d" in namespace "shop" to terminate: global timeout reached: 20s'
count: 3
firstTimestamp: '2025-08-29T18:59:54Z'
lastTimestamp: '2025-08-29T19:00:54Z'
source: {component: machine-drain-controller}
