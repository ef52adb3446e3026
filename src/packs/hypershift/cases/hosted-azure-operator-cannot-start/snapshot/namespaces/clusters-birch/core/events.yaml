---
apiVersion: v1
items:
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-03-17T07:01:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: control-plane-operator-2v2f4kkjl-z88qw
    namespace: clusters-birch
    uid: 91250964-bd86-47be-b917-855e44f44e3e
  kind: Event
  lastTimestamp: '2026-03-17T10:19:00Z'
  message: 'MountVolume.SetUp failed for volume "cpo-cert" : rpc error: code = Unknown desc = failed to mount secrets store objects for pod clusters-birch/control-plane-operator-2v2f4kkjl-z88qw, err: failed to get objectType:secret, objectName:cpo-birch: SecretNotFound: A secret with (name/id) cpo-birch was not found in this key vault'
  metadata:
    creationTimestamp: '2026-03-17T07:01:00Z'
    name: control-plane-operator-2v2f4kkjl-z88qw.5e693befde74ff09
    namespace: clusters-birch
    uid: 8aa50c6e-1824-4961-9e4c-8470fadf7799
  reason: FailedMount
  source:
    component: kubelet
  type: Warning
kind: EventList
