apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: assisted-service-1ca20f2fb-x7k2q
    uid: 9d84405b-cf0b-4bfd-ac61-d0044f9462fc
    creationTimestamp: '2026-07-30T18:47:41Z'
    namespace: multicluster-engine
    labels:
      app: assisted-service
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: assisted-service-1ca20f2fb
      uid: bfc4966f-3c9c-42b6-84aa-9fbb1754c001
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: assisted-service
      image: registry.example.com/assisted-service:stable
  status:
    phase: Running
    containerStatuses:
    - name: assisted-service
      image: registry.example.com/assisted-service:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-08-01T18:47:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-30T18:47:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-03T18:47:41Z'
