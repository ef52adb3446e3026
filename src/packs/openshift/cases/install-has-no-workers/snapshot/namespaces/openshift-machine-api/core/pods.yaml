---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    labels:
      app: machine-api-controllers
      pod-template-hash: stlq4c8xk
    name: machine-api-controllers-stlq4c8xk-vbsc5
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-api-controllers-stlq4c8xk
      uid: 57aac9b2-cebe-4885-8e98-40c4e939fe88
    uid: 08741870-e97f-47f3-bd36-3a9fefcf3d19
  spec:
    containers:
    - image: registry.corp.example/mirror/machine-controller:v1
      name: machine-controller
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/machine-controller:v1
      name: machine-controller
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T09:10:00Z'
    phase: Running
    startTime: '2026-03-17T09:10:00Z'
kind: PodList
