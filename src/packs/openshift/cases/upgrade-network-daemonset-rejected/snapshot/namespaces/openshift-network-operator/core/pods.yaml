apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2023-11-03T07:49:00Z'
    labels:
      app: network-operator
      pod-template-hash: 7zbmbqd7ld
    name: network-operator-7zbmbqd7ld-xvxbh
    namespace: openshift-network-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: network-operator-7zbmbqd7ld
      uid: 3152122d-f68a-4cf0-9c72-aeda46634059
    resourceVersion: '16767591'
    uid: bacad310-7836-45a9-b5d3-f2173df92214
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:9907f2ee9d0e047cd3d238f272a6df4392fb95907ed9b07d0bfa02d7bcb227f6
      name: network-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2023-11-03T07:51:44Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2023-11-03T07:49:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:9907f2ee9d0e047cd3d238f272a6df4392fb95907ed9b07d0bfa02d7bcb227f6
      name: network-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2023-11-03T07:50:22Z'
    phase: Running
    startTime: '2023-11-03T07:49:00Z'
kind: List
