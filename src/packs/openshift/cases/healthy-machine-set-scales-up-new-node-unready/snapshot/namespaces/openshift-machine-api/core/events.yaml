apiVersion: v1
items:
- apiVersion: v1
  count: 2
  firstTimestamp: '2025-05-13T11:57:42Z'
  involvedObject:
    apiVersion: machine.openshift.io/v1beta1
    kind: Machine
    name: heron-x4k2p-worker-b-6qjwx
    namespace: openshift-machine-api
    uid: 8c2a9f3f-b3e1-4055-b5fb-61d0ab50a95d
  kind: Event
  lastTimestamp: '2025-05-13T11:58:00Z'
  message: 'heron-x4k2p-worker-b-6qjwx: reconciler failed to Update machine: requeue in: 20s'
  metadata:
    creationTimestamp: '2025-05-13T11:57:42Z'
    name: heron-x4k2p-worker-b-6qjwx.1861946da5ea1768
    namespace: openshift-machine-api
    resourceVersion: '16471932'
    uid: b82cdc38-1147-4bcb-b72b-214bf00217c5
  reason: FailedUpdate
  source:
    component: awscontroller
  type: Warning
kind: List
