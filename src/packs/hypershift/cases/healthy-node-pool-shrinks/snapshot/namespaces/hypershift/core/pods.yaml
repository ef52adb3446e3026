apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-11-17T22:05:00Z'
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
      pod-template-hash: q9q9j6zclk
    name: operator-q9q9j6zclk-mq88q
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-q9q9j6zclk
      uid: f3f3dce2-8fe5-48b7-ba8b-a8a8ba1b84a7
    resourceVersion: '10792087'
    uid: 1a42592d-ab0b-434f-89b1-dbe3c4201b2f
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
    - lastTransitionTime: '2025-11-17T23:31:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-11-17T22:05:00Z'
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
          startedAt: '2025-11-17T22:48:12Z'
    phase: Running
    startTime: '2025-11-17T22:05:00Z'
kind: List
