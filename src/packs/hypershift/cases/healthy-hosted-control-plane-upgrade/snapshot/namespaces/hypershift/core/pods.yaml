apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-10-11T17:20:00Z'
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
      pod-template-hash: 799rrrlr7t
    name: operator-799rrrlr7t-9jwgc
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-799rrrlr7t
      uid: bb832e9e-c26b-4756-a6e9-9dd5f8bf07c7
    resourceVersion: '4556485'
    uid: e67d6a52-b1da-44a5-99fa-925c6bcf91dd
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
    - lastTransitionTime: '2025-10-11T18:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-11T17:20:00Z'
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
          startedAt: '2025-10-11T18:03:12Z'
    phase: Running
    startTime: '2025-10-11T17:20:00Z'
kind: List
