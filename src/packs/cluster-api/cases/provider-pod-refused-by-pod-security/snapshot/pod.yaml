apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capi-controller-manager-55cdcd316-x7k2q
    uid: 6530c0fb-14f5-470f-98c8-b757de973a0a
    creationTimestamp: '2026-10-01T20:51:41Z'
    namespace: capi-system
    labels:
      app: capi-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capi-controller-manager-55cdcd316
      uid: 682b54b7-e4eb-46f6-8bbb-7ead132ab9f1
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
          startedAt: '2026-10-03T20:51:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-01T20:51:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-05T20:51:41Z'
