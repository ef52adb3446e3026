apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: control-plane-operator-87145db21-x7k2q
    uid: 06fa59bb-38e7-4129-939a-93fc7947d124
    creationTimestamp: '2026-09-30T14:51:53Z'
    namespace: clusters-pine
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: control-plane-operator-87145db21
      uid: 017440bd-e7bf-4174-9468-0ffdc18cfa4c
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
          startedAt: '2026-09-30T14:51:59Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-30T14:51:53Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-30T14:52:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: etcd-0
    uid: 64298e81-7333-4e9b-8c31-74aabee4fdab
    creationTimestamp: '2026-09-30T14:52:59Z'
    namespace: clusters-pine
    labels:
      app: etcd
    ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: etcd
      uid: 6fba0248-e000-4698-9467-dfc722b67099
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: etcd
      image: registry.example.com/etcd:stable
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-etcd-0
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: 'False'
      lastTransitionTime: '2026-09-30T14:52:59Z'
      reason: Unschedulable
      message: 'running PreBind plugin "VolumeBinding": binding volumes: pod has unbound PersistentVolumeClaims'
