apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-05-10T12:03:00Z'
    labels:
      app: machine-api-controllers
      pod-template-hash: pkbmcxk2pv
    name: machine-api-controllers-pkbmcxk2pv-cq5h2
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-api-controllers-pkbmcxk2pv
      uid: 2c6ad641-7019-4309-8e17-4f224a87f333
    resourceVersion: '13542187'
    uid: e43d0c74-ef6a-41a4-9ecf-bc6ea4cf2c3c
  spec:
    containers:
    - image: quay.io/openshift/okd-content@sha256:61946da5ea176866218a713d560d2826b03fccc8cc988077a0c430ae90c50cf7
      name: machine-controller
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-05-10T13:29:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-10T12:03:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd-content@sha256:61946da5ea176866218a713d560d2826b03fccc8cc988077a0c430ae90c50cf7
      name: machine-controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-05-10T12:46:12Z'
    phase: Running
    startTime: '2025-05-10T12:03:00Z'
kind: List
