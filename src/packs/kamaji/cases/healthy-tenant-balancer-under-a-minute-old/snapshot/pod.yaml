apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: kamaji-29ab0ac55-x7k2q
    uid: 5b9049b2-fb4d-43e2-8f47-e1cedef5a631
    creationTimestamp: '2026-09-14T21:13:41Z'
    namespace: kamaji-system
    labels:
      app: kamaji
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: kamaji-29ab0ac55
      uid: ad19a906-a8e1-40c0-a4fe-fb5b4592d4b6
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: manager
      image: registry.example.com/manager:stable
  status:
    phase: Running
    containerStatuses:
    - name: manager
      image: registry.example.com/manager:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-09-16T21:13:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-14T21:13:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-18T21:13:41Z'
