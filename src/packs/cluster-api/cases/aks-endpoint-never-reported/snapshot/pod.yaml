apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capi-controller-manager-55cdcd316-x7k2q
    uid: b396985f-1042-4cf1-8cfd-fff82b6e8894
    creationTimestamp: '2026-07-02T21:06:41Z'
    namespace: capi-system
    labels:
      app: capi-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capi-controller-manager-55cdcd316
      uid: cb4af6eb-2526-43ea-81f0-7725ed32e20e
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
          startedAt: '2026-07-04T21:06:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-02T21:06:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-06T21:06:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: capz-controller-manager-9ca0e50ea-x7k2q
    uid: 0a1e73c3-ec1e-4086-a8b5-7cc3c2610eeb
    creationTimestamp: '2026-07-02T21:06:41Z'
    namespace: capz-system
    labels:
      app: capz-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capz-controller-manager-9ca0e50ea
      uid: 84205083-f51b-46b6-9eac-ae8a23706367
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
          startedAt: '2026-07-04T21:06:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-02T21:06:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-06T21:06:41Z'
