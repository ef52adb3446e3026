apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-01-24T10:40:00Z'
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
      pod-template-hash: spcgwrp6zn
    name: operator-spcgwrp6zn-hgj64
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-spcgwrp6zn
      uid: f4c4f035-6cd9-4b09-b193-b52ec89e9e15
    resourceVersion: '736899'
    uid: c773068e-d259-4144-aa98-81e20d812791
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
    - lastTransitionTime: '2026-01-24T12:06:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-01-24T10:40:00Z'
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
          startedAt: '2026-01-24T11:23:12Z'
    phase: Running
    startTime: '2026-01-24T10:40:00Z'
kind: List
