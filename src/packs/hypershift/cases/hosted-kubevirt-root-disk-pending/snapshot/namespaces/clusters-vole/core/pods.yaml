---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T08:55:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: jgdchlcdw
    name: control-plane-operator-jgdchlcdw-z9qbj
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-jgdchlcdw
      uid: 6d0dea8e-f083-42b8-86d2-14d53a2f51f2
    uid: 51af4d13-e3fa-4df5-b899-fdba69a0a882
  spec:
    containers:
    - image: registry.corp.example/mirror/control-plane-operator:v1
      name: control-plane-operator
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/control-plane-operator:v1
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T08:55:00Z'
    phase: Running
    startTime: '2026-03-17T08:55:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T08:55:00Z'
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
      pod-template-hash: 6zt5nzzlv
    name: capi-provider-6zt5nzzlv-l6j4w
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-6zt5nzzlv
      uid: 0ee69a10-a2d4-4b63-8f86-69fc3d6ec725
    uid: 4b4f927c-ca7e-4dcd-9c9e-3d666bafe099
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T08:55:00Z'
    phase: Running
    startTime: '2026-03-17T08:55:00Z'
kind: PodList
