apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: kustomize-controller-a52489955-x7k2q
    uid: e9af99aa-d6a5-4f46-bbc1-9f52f451af62
    creationTimestamp: '2026-09-18T12:34:41Z'
    namespace: flux-system
    labels:
      app: kustomize-controller
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: kustomize-controller-a52489955
      uid: 35cecfa6-db7d-4ee5-a679-740a3b81cc96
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
          startedAt: '2026-09-20T12:34:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-18T12:34:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-22T12:34:41Z'
