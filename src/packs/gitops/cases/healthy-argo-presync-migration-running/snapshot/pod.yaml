apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: billing-migrate-c6w9t
    uid: 76a4843a-7945-439c-9749-0a9c2771092a
    creationTimestamp: '2026-10-29T17:39:41Z'
    namespace: billing
    labels:
      app: billing-migrate
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: billing-migrate
      uid: 55f32100-f767-4fbf-b2ca-42feafeece58
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: migrate
      image: registry.example.com/migrate:stable
  status:
    phase: Running
    containerStatuses:
    - name: migrate
      image: registry.example.com/migrate:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-10-29T17:39:47Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-29T17:39:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-29T17:39:53Z'
