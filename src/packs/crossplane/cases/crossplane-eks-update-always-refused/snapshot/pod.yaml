apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: provider-aws-b82c06871-x7k2q
    uid: 438bf183-a023-46be-a1bb-df8648023a38
    creationTimestamp: '2026-07-27T03:26:41Z'
    namespace: crossplane-system
    labels:
      app: provider-aws
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: provider-aws-b82c06871
      uid: ffb5d12b-f7cc-46e6-b3d2-3923850dc2d3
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
          startedAt: '2026-07-29T03:26:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-27T03:26:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-31T03:26:41Z'
