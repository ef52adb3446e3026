---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: machine-approver
      pod-template-hash: 898kmlgj7
    name: machine-approver-898kmlgj7-nn9qc
    namespace: openshift-cluster-machine-approver
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-approver-898kmlgj7
      uid: 484c6f9e-396c-46c2-85bc-a4ad76d8f331
    uid: 007a4284-1e93-47bb-86c5-aa8fc3fde65c
  spec:
    containers:
    - image: registry.corp.example/mirror/machine-approver-controller:v1
      name: machine-approver-controller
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
    - image: registry.corp.example/mirror/machine-approver-controller:v1
      name: machine-approver-controller
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
kind: PodList
