apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-01b937b34-x7k2q
    uid: 4f158378-a9c4-4c17-999b-76a58b4a782e
    creationTimestamp: '2026-07-25T22:19:41Z'
    namespace: cattle-system
    labels:
      app: rancher
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: rancher-01b937b34
      uid: fc82ece2-604c-431b-b63d-a4369581d68d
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
          startedAt: '2026-07-27T22:19:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-25T22:19:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-29T22:19:41Z'
