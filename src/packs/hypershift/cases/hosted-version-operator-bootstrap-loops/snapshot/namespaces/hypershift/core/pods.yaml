apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-22T10:30:00Z'
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
      pod-template-hash: 58f76zjwgp
    name: operator-58f76zjwgp-rq6pd
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-58f76zjwgp
      uid: 165170d7-68c0-496b-a191-53d83292a7a1
    resourceVersion: '3443657'
    uid: 863594b6-c298-4774-85c7-eaaa543fe1f9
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
    - lastTransitionTime: '2026-06-22T11:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-22T10:30:00Z'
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
          startedAt: '2026-06-22T11:13:12Z'
    phase: Running
    startTime: '2026-06-22T10:30:00Z'
kind: List
