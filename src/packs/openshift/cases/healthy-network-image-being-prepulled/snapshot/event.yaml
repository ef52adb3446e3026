apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: ovnkube-upgrades-prepuller-d4735.e9a14e3003f17f4d
    uid: 9fbe2f28-c033-4a8a-8789-a3beb43b8dc5
    creationTimestamp: '2026-10-06T16:26:17Z'
    namespace: openshift-ovn-kubernetes
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ovnkube-upgrades-prepuller-d4735
    namespace: openshift-ovn-kubernetes
    uid: 1f380df9-b33d-4f52-8c4f-78c093cbdc86
  reason: Pulling
  message: Pulling image "registry.example.com/ovn-kubernetes:stable"
  type: Normal
  count: 1
  firstTimestamp: '2026-10-06T16:26:17Z'
  lastTimestamp: '2026-10-06T16:26:17Z'
