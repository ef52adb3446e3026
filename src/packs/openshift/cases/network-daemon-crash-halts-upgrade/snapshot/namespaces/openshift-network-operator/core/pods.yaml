---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T07:58:00Z'
    labels:
      app: network-operator
      pod-template-hash: tdkhgkg74
    name: network-operator-tdkhgkg74-cszc6
    namespace: openshift-network-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: network-operator-tdkhgkg74
      uid: ad60f932-601f-45be-973c-efd12b32100a
    uid: c15aa443-6f4f-4140-af58-ea62b08ca27f
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T07:58:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T07:58:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T07:58:00Z'
    phase: Running
    startTime: '2026-03-17T07:58:00Z'
kind: PodList
