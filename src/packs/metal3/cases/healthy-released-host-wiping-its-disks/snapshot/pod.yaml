apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: baremetal-operator-d4219b6bc-x7k2q
    uid: fc0d04c6-effb-42d3-adb7-785d4c825a09
    creationTimestamp: '2026-09-16T02:20:41Z'
    namespace: metal3
    labels:
      app: baremetal-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: baremetal-operator-d4219b6bc
      uid: 9436004e-933e-453b-96bb-4cc6f01f7873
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
          startedAt: '2026-09-18T02:20:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-16T02:20:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-20T02:20:41Z'
