---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: machine-api-controllers
      pod-template-hash: 5vsjr5r8l
    name: machine-api-controllers-5vsjr5r8l-hc7gd
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-api-controllers-5vsjr5r8l
      uid: 0a5b182b-852e-4f82-bf6e-5a0378a60b0b
    uid: 6fd575d2-f688-4f64-9ea2-a1b2d832ee4a
  spec:
    containers:
    - env:
      - name: HTTP_PROXY
        value: http://egress.corp.example:3128
      - name: HTTPS_PROXY
        value: http://egress.corp.example:3128
      - name: NO_PROXY
        value: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost,.googleapis.com
      image: registry.corp.example/mirror/machine-controller:v1
      name: machine-controller
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/machine-controller:v1
      name: machine-controller
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
kind: PodList
