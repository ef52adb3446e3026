apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-31T15:30:00Z'
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
      pod-template-hash: 24zjm5xg6b
    name: operator-24zjm5xg6b-8ggrx
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-24zjm5xg6b
      uid: b5cda01c-8a30-4d66-a8c4-f6eaddf41863
    resourceVersion: '10274057'
    uid: 84781bb7-2271-46b4-a286-b457861b97b4
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: quay.io/hypershift/hypershift-operator:latest
      name: operator
    nodeName: mgmt-worker-1
  status:
    conditions:
    - lastTransitionTime: '2026-05-31T16:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-31T15:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/hypershift/hypershift-operator:latest
      name: operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-31T16:13:12Z'
    phase: Running
    startTime: '2026-05-31T15:30:00Z'
kind: List
