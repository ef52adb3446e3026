apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capi-controller-manager-55cdcd316-x7k2q
    uid: b9b4cdf1-bf0b-4b22-946f-5cec4cee7879
    creationTimestamp: '2026-08-14T08:11:41Z'
    namespace: capi-system
    labels:
      app: capi-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capi-controller-manager-55cdcd316
      uid: b504939f-b0ca-46f0-8860-a5c32978bd64
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: manager
      image: registry.example.com/manager:stable
  status:
    phase: Running
    containerStatuses:
    - name: manager
      image: registry.example.com/manager:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-08-16T08:11:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-14T08:11:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-18T08:11:41Z'
