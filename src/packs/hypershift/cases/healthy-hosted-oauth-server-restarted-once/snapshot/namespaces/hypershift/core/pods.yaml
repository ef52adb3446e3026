apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-07-03T08:14:00Z'
    labels:
      app: operator
      hypershift.openshift.io/operator-component: operator
      name: operator
      pod-template-hash: dvkhdtpb8n
    name: operator-dvkhdtpb8n-mh2w7
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-dvkhdtpb8n
      uid: 061c6fa8-d0e5-4325-9fa0-4ee7ca1fd5d4
    resourceVersion: '15342950'
    uid: 689f6f7f-d00d-4b74-83f3-9eb0fc8607bd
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
    - lastTransitionTime: '2026-07-03T09:40:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-03T08:14:00Z'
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
          startedAt: '2026-07-03T08:57:12Z'
    phase: Running
    startTime: '2026-07-03T08:14:00Z'
kind: List
