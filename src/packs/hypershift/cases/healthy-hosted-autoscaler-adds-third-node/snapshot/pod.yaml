apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: control-plane-operator-87145db21-x7k2q
    uid: 603ecb00-263f-40d9-9350-86058dae56f7
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: control-plane-operator-87145db21
      uid: 2f348a06-f76d-4096-a686-d951d7ae2f93
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: control-plane-operator
      image: registry.example.com/control-plane-operator:stable
  status:
    phase: Running
    containerStatuses:
    - name: control-plane-operator
      image: registry.example.com/control-plane-operator:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-08-24T20:00:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-22T20:00:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-26T20:00:41Z'
