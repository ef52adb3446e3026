apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: capv-controller-manager-4e8b2a3e3-x7k2q
    uid: 45939ed6-d5f5-40a6-9600-1efd14b85228
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: capv-system
    labels:
      app: capv-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: capv-controller-manager-4e8b2a3e3
      uid: 634dec00-9357-481d-ade2-2eb8c25e1014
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
          startedAt: '2026-08-17T13:18:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-15T13:18:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
