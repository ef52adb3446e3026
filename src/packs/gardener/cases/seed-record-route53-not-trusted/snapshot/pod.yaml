apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: gardener-extension-provider-aws-1635a3305-x7k2q
    uid: ae7c2a52-68e7-435b-9acf-ac2ce6762c40
    creationTimestamp: '2026-11-20T13:05:41Z'
    namespace: extension-provider-aws-k4p7z
    labels:
      app: gardener-extension-provider-aws
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: gardener-extension-provider-aws-1635a3305
      uid: 66ded2f6-9ccf-45aa-bd38-6fb0a061a80b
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
          startedAt: '2026-11-20T13:07:47Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-20T13:05:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-20T13:09:53Z'
