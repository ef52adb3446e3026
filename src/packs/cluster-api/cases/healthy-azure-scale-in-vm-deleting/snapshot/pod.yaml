apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capz-controller-manager-9ca0e50ea-x7k2q
    uid: 7b882109-1b4e-42a1-a1e4-761ad53eca1b
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: capz-system
    labels:
      app: capz-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capz-controller-manager-9ca0e50ea
      uid: 4b2b0c2c-d3f7-40aa-b640-bb38a6ed7a72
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
          startedAt: '2026-08-18T18:25:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-16T18:25:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
