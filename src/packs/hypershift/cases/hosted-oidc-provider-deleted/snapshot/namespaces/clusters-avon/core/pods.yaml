---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: fg6x8f52x
    name: control-plane-operator-fg6x8f52x-mqphh
    namespace: clusters-avon
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-fg6x8f52x
      uid: 3f431961-2328-4fdb-8ba2-28289cfc7d19
    uid: 9cca9477-a36f-4fba-9ad2-4ec70b9e43bd
  spec:
    containers:
    - image: registry.corp.example/mirror/control-plane-operator:v1
      name: control-plane-operator
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/control-plane-operator:v1
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
      pod-template-hash: l7n7m99sl
    name: capi-provider-l7n7m99sl-pt5zr
    namespace: clusters-avon
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-l7n7m99sl
      uid: 5f72cf89-434e-4240-af80-cfbdedcb969c
    uid: 33aed77f-38e8-47b3-9149-93d920cdf0a0
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: cluster-api
      pod-template-hash: 2pz7lw6q4
    name: cluster-api-2pz7lw6q4-48s7x
    namespace: clusters-avon
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-2pz7lw6q4
      uid: 2cb039cd-d497-4f50-b3ee-632bd2bd16c5
    uid: 4160f739-c93e-4a19-9ce6-b7413be6d504
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
kind: PodList
