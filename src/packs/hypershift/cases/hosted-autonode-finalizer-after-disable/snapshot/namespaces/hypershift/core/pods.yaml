apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-29T13:45:00Z'
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
      pod-template-hash: 7gms7ldx9l
    name: operator-7gms7ldx9l-lqf9b
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-7gms7ldx9l
      uid: c41be78c-2c11-4b87-a467-a0ec2bc5abf5
    resourceVersion: '3883361'
    uid: 43735d7b-b3b4-48b5-b978-87beeab6d4c2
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
    - lastTransitionTime: '2026-04-29T15:11:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-29T13:45:00Z'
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
          startedAt: '2026-04-29T14:28:12Z'
    phase: Running
    startTime: '2026-04-29T13:45:00Z'
kind: List
