apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: control-plane-operator-87145db21-x7k2q
    uid: ba3ff2b1-0e0d-471d-8311-a07eb7761151
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: control-plane-operator-87145db21
      uid: 19bbea22-c422-4e92-95b6-c5853c44db90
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
          startedAt: '2026-08-27T06:14:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-25T06:14:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-29T06:14:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: operator-06e55b633-x7k2q
    uid: a92e788e-f96f-4bfb-8a0a-8cf4e01d1700
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: hypershift
    labels:
      app: operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: operator-06e55b633
      uid: 9f36a1a8-7579-462d-bdeb-5636bae34041
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: operator
      image: registry.example.com/operator:stable
  status:
    phase: Running
    containerStatuses:
    - name: operator
      image: registry.example.com/operator:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-08-27T06:14:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-25T06:14:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-29T06:14:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: capi-provider-1f12be80d-x7k2q
    uid: dba1037e-77e9-4121-90ca-d98db66bdd9e
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      app: capi-provider
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capi-provider-1f12be80d
      uid: 4679c7fe-9d89-429b-85e1-34e2ea1af479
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
          startedAt: '2026-08-27T06:14:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-25T06:14:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-29T06:14:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: cluster-api-042e4f7e1-x7k2q
    uid: 1f7343a2-3e3f-4900-ac88-84fb20bb2c71
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      app: cluster-api
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: cluster-api-042e4f7e1
      uid: b76cb4f0-45ba-47cf-b73f-ba7ba90340c5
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
          startedAt: '2026-08-27T06:14:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-25T06:14:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-29T06:14:41Z'
