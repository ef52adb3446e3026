apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: control-plane-operator-87145db21-x7k2q
    uid: a8f3a84e-df71-4dab-9a8f-a870e6476cb5
    creationTimestamp: '2026-11-15T16:39:41Z'
    namespace: clusters-larch
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: control-plane-operator-87145db21
      uid: 80f81a2d-4417-4150-9112-abffc9b45870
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
          startedAt: '2026-11-15T16:41:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-15T16:39:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-15T16:43:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: capi-provider-1f12be80d-x7k2q
    uid: 532e00b8-341e-4e2a-be53-b3fc493dbf74
    creationTimestamp: '2026-11-15T16:40:41Z'
    namespace: clusters-larch
    labels:
      app: capi-provider
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capi-provider-1f12be80d
      uid: d5a4aab4-2c7a-4018-9487-a3195b30fc9e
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
          startedAt: '2026-11-15T16:42:38Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-15T16:40:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-15T16:44:35Z'
