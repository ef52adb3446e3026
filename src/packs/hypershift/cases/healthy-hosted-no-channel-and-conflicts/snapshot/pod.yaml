apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: control-plane-operator-87145db21-x7k2q
    uid: 45b69031-3a12-402c-82d4-5ea968824ccc
    creationTimestamp: '2026-08-24T01:07:41Z'
    namespace: clusters-lime
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: control-plane-operator-87145db21
      uid: caf3c5b9-1eff-4424-9ab4-3421581b4743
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
          startedAt: '2026-08-26T01:07:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-24T01:07:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-28T01:07:41Z'
