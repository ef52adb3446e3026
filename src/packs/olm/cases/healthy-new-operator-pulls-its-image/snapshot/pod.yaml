apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: backup-manager-fc98210e3-x7k2q
    uid: 479e09f7-c17c-4ddb-a9df-ba1c4603a580
    creationTimestamp: '2026-10-13T23:09:41Z'
    namespace: backup
    labels:
      app: backup-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: backup-manager-fc98210e3
      uid: 296d5b7c-e230-4c29-a8f9-0ffc98f6ebf8
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: manager
      image: registry.example.com/manager:stable
  status:
    phase: Pending
    containerStatuses:
    - name: manager
      image: registry.example.com/manager:stable
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-13T23:09:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-13T23:09:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [manager]'
