apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: 189f40034be7a199f1fa9891668ee3ab6049f82d38c68be70f596eab2eb7x2m
    uid: d79fa92f-c86c-4e4b-b36f-0138ff48881e
    creationTimestamp: '2026-10-12T18:02:53Z'
    namespace: openshift-marketplace
    labels:
      app: 189f40034be7a199f1fa9891668ee3ab6049f82d38c68be70f596eab2e1857b
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: 189f40034be7a199f1fa9891668ee3ab6049f82d38c68be70f596eab2e1857b
      uid: a3480608-1cc7-4715-9531-187ef309566f
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: extract
      image: registry.example.com/extract:stable
  status:
    phase: Pending
    containerStatuses:
    - name: extract
      image: registry.example.com/extract:stable
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-12T18:02:53Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-12T18:02:53Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [extract]'
