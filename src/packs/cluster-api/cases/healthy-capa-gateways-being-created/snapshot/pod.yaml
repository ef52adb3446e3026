apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capa-controller-manager-48f03dba6-x7k2q
    uid: 9a5ea08e-f043-4eea-9fd8-3303f5376295
    creationTimestamp: '2026-08-13T03:04:41Z'
    namespace: capa-system
    labels:
      app: capa-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capa-controller-manager-48f03dba6
      uid: d201690c-0cd1-4525-a443-1fbcf5e60298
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
          startedAt: '2026-08-15T03:04:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-13T03:04:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-17T03:04:41Z'
