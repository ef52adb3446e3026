---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: machine-api-controllers
      pod-template-hash: 625t4fp4c
    name: machine-api-controllers-625t4fp4c-c2tpr
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-api-controllers-625t4fp4c
      uid: 16a18f6c-98fb-402c-b182-452ae374a6cf
    uid: ebdf71dd-46e4-4a62-abd9-5e3cc1006a2a
  spec:
    containers:
    - image: registry.corp.example/mirror/machine-controller:v1
      name: machine-controller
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
    - image: registry.corp.example/mirror/machine-controller:v1
      name: machine-controller
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
kind: PodList
