---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    labels:
      app: ingress-operator
      pod-template-hash: fd89hjzrr
    name: ingress-operator-fd89hjzrr-5cqjq
    namespace: openshift-ingress-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-operator-fd89hjzrr
      uid: ed4d6051-85ca-4448-9ca2-8936dc35098f
    uid: d7d3861c-092d-4df9-b3be-c7ed356011bf
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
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
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T09:10:00Z'
    phase: Running
    startTime: '2026-03-17T09:10:00Z'
kind: PodList
