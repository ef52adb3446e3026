apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-12-06T14:31:00Z'
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
      pod-template-hash: n5tzlj48wm
    name: operator-n5tzlj48wm-dwjhr
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-n5tzlj48wm
      uid: 00c123e5-c7af-4576-88d2-faa2dab4a10b
    resourceVersion: '13411889'
    uid: 6c700376-d5f7-4d48-b3fc-2f468e740d06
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
    - lastTransitionTime: '2025-12-06T15:57:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-12-06T14:31:00Z'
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
          startedAt: '2025-12-06T15:14:12Z'
    phase: Running
    startTime: '2025-12-06T14:31:00Z'
kind: List
