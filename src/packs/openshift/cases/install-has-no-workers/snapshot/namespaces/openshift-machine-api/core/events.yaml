---
apiVersion: v1
items:
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-03-17T09:13:00Z'
  involvedObject:
    apiVersion: machine.openshift.io/v1beta1
    kind: Machine
    name: rook-worker-0-vj8j2
    namespace: openshift-machine-api
    uid: 5b155950-1bda-4664-9837-3b42282ba12e
  kind: Event
  lastTimestamp: '2026-03-17T10:19:00Z'
  message: 'error creating Openstack instance: Expected HTTP response code [200 202], but got 403 instead {"forbidden": {"code": 403, "message": "Quota exceeded for ram: Requested 16384, but already used 49152 of 51200 ram"}}'
  metadata:
    creationTimestamp: '2026-03-17T09:13:00Z'
    name: rook-worker-0-vj8j2.75c955f9b74effae
    namespace: openshift-machine-api
    uid: 9631d427-def4-456c-b19d-eec8f756e1ba
  reason: FailedCreate
  source:
    component: openstack-controller
  type: Warning
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-03-17T09:13:00Z'
  involvedObject:
    apiVersion: machine.openshift.io/v1beta1
    kind: Machine
    name: rook-worker-0-lh684
    namespace: openshift-machine-api
    uid: 7206b35f-3d21-408c-8422-5155f1a4327e
  kind: Event
  lastTimestamp: '2026-03-17T10:19:00Z'
  message: 'error creating Openstack instance: Expected HTTP response code [200 202], but got 403 instead {"forbidden": {"code": 403, "message": "Quota exceeded for ram: Requested 16384, but already used 49152 of 51200 ram"}}'
  metadata:
    creationTimestamp: '2026-03-17T09:13:00Z'
    name: rook-worker-0-lh684.50a7ca29c7a5adb6
    namespace: openshift-machine-api
    uid: ddbc5f0a-a6ac-4b84-a1ba-3ca128870ad0
  reason: FailedCreate
  source:
    component: openstack-controller
  type: Warning
kind: EventList
