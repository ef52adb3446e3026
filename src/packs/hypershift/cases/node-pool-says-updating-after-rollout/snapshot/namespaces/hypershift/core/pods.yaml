apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-19T11:00:00Z'
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
      pod-template-hash: l46gtsjgfw
    name: operator-l46gtsjgfw-85pf6
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-l46gtsjgfw
      uid: 4add4e35-1a79-473e-ad49-cb342a315732
    resourceVersion: '9466926'
    uid: 2ef95d8a-871d-4b1a-bd61-0ce60a1ba63d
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
    - lastTransitionTime: '2026-06-19T12:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-19T11:00:00Z'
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
          startedAt: '2026-06-19T11:43:12Z'
    phase: Running
    startTime: '2026-06-19T11:00:00Z'
kind: List
