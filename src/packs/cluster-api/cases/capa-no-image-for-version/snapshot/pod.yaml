apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capa-controller-manager-48f03dba6-x7k2q
    uid: 0d7e6e38-ed59-4e62-bd6c-f2c2c30774b2
    creationTimestamp: '2026-06-25T14:24:41Z'
    namespace: capa-system
    labels:
      app: capa-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capa-controller-manager-48f03dba6
      uid: 5b1d0602-7b45-4b6d-ad08-584d5743f888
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
          startedAt: '2026-06-27T14:24:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-06-25T14:24:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-06-29T14:24:41Z'
