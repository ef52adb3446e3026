apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capi-controller-manager-55cdcd316-x7k2q
    uid: ebf4ebf9-3621-43be-9fad-936ddb2cd4d6
    creationTimestamp: '2026-08-19T04:39:41Z'
    namespace: capi-system
    labels:
      app: capi-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capi-controller-manager-55cdcd316
      uid: fff0c034-8d63-4c4c-8c64-9a3495702e45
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
          startedAt: '2026-08-21T04:39:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-19T04:39:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-23T04:39:41Z'
