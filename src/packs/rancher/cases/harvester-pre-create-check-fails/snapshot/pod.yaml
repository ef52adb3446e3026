apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-01b937b34-x7k2q
    uid: ef825a59-d2ee-4886-812c-47b5c4bc6655
    creationTimestamp: '2026-07-24T17:12:41Z'
    namespace: cattle-system
    labels:
      app: rancher
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: rancher-01b937b34
      uid: c2b927ac-d7d2-4b67-b863-71a1bfadffc9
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
          startedAt: '2026-07-26T17:12:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-24T17:12:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-28T17:12:41Z'
