apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-11T09:20:00Z'
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
      pod-template-hash: dqp428r6d9
    name: operator-dqp428r6d9-6p6s6
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-dqp428r6d9
      uid: 01eee756-7dd4-4c51-95d6-8785d88e6cbe
    resourceVersion: '16546652'
    uid: 383a5e8d-77de-4db7-a7ed-b2fd5f4bd463
  spec:
    containers:
    - args:
      - run
      - --namespace=hypershift
      image: quay.io/hypershift/hypershift-operator:latest
      name: operator
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-05-11T10:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-11T09:20:00Z'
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
          startedAt: '2026-05-11T10:03:12Z'
    phase: Running
    startTime: '2026-05-11T09:20:00Z'
kind: List
