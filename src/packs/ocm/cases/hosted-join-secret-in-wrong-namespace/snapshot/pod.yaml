apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: klusterlet-cd9744fa4-x7k2q
    uid: 099dfe85-7180-492a-a610-71682cd3b89b
    creationTimestamp: '2026-08-28T20:18:41Z'
    namespace: open-cluster-management
    labels:
      app: klusterlet
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: klusterlet-cd9744fa4
      uid: 3c0af3ac-699a-497f-a970-819556e8af05
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: klusterlet
      image: registry.example.com/klusterlet:stable
  status:
    phase: Running
    containerStatuses:
    - name: klusterlet
      image: registry.example.com/klusterlet:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-08-28T20:19:59Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-28T20:18:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-28T20:21:17Z'
