apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-01b937b34-x7k2q
    uid: 6bd9ae64-5f03-430a-914c-f2a73e095b8d
    creationTimestamp: '2026-09-12T10:59:41Z'
    namespace: cattle-system
    labels:
      app: rancher
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: rancher-01b937b34
      uid: de47d95c-a588-46d0-8286-012667625c93
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: rancher
      image: registry.example.com/rancher:stable
  status:
    phase: Running
    containerStatuses:
    - name: rancher
      image: registry.example.com/rancher:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-09-14T10:59:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-12T10:59:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-16T10:59:41Z'
