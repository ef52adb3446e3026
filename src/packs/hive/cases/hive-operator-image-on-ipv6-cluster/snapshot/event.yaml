apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: hive-operator-1d90faf38-x7k2q.5fb3a0746d443a2e
    uid: 1d5c86ab-edf5-41fb-9eaf-96cd91355373
    creationTimestamp: '2026-11-21T08:45:41Z'
    namespace: hive
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hive-operator-1d90faf38-x7k2q
    namespace: hive
    uid: 4f7920bd-f00d-4358-961a-9f61b3341d75
  reason: BackOff
  message: Back-off pulling image "registry.example.com/openshift/hive-v4.0:hive"
  type: Normal
  count: 2600
  firstTimestamp: '2026-11-21T08:45:41Z'
  lastTimestamp: '2026-11-21T18:53:41Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: hive-operator-1d90faf38-x7k2q.f050ecc77683b6de
    uid: 15beac55-66aa-4a90-b3d5-b5aa28f1355b
    creationTimestamp: '2026-11-21T08:45:41Z'
    namespace: hive
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hive-operator-1d90faf38-x7k2q
    namespace: hive
    uid: 4f7920bd-f00d-4358-961a-9f61b3341d75
  reason: Failed
  message: 'Error: ImagePullBackOff'
  type: Warning
  count: 2580
  firstTimestamp: '2026-11-21T08:45:41Z'
  lastTimestamp: '2026-11-21T18:50:41Z'
