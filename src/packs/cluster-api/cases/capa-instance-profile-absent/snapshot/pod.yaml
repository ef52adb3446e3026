apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capa-controller-manager-48f03dba6-x7k2q
    uid: 9f931664-f024-419b-a65a-d72cd96c0c02
    creationTimestamp: '2026-09-30T15:44:41Z'
    namespace: capa-system
    labels:
      app: capa-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capa-controller-manager-48f03dba6
      uid: c16e2943-4be0-4e35-a24f-eefe4c0dec7c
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
          startedAt: '2026-10-02T15:44:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-30T15:44:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-04T15:44:41Z'
