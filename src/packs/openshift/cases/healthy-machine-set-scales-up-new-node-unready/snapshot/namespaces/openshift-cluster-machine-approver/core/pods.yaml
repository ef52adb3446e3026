apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-05-10T12:03:00Z'
    labels:
      app: machine-approver
      pod-template-hash: dg5twhj66z
    name: machine-approver-dg5twhj66z-xrl9k
    namespace: openshift-cluster-machine-approver
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-approver-dg5twhj66z
      uid: a549ec84-061c-4896-8024-a58cb2d7049b
    resourceVersion: '14755473'
    uid: b77ea223-c6ca-415f-8763-673a76fd2975
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:8455ef3030a6d34b96203fc4cb5649f914a39ba68a5d76dd41526ec910d45dd9
      name: machine-approver-controller
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-05-10T13:29:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-10T12:03:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:8455ef3030a6d34b96203fc4cb5649f914a39ba68a5d76dd41526ec910d45dd9
      name: machine-approver-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-05-10T12:46:12Z'
    phase: Running
    startTime: '2025-05-10T12:03:00Z'
kind: List
