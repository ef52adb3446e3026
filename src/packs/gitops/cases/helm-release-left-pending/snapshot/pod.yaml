apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: helm-controller-19620800f-x7k2q
    uid: c77d166c-1dbe-4c06-a1b4-85c7c75b55f2
    creationTimestamp: '2026-07-31T23:54:41Z'
    namespace: flux-system
    labels:
      app: helm-controller
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: helm-controller-19620800f
      uid: 266edb2c-9c42-41ab-887c-84fcbae8ff33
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
          startedAt: '2026-08-02T23:54:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-31T23:54:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-04T23:54:41Z'
