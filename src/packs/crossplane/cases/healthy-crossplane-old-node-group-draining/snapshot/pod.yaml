apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: provider-aws-eks-1887c02ab-x7k2q
    uid: 1f29fbe8-8231-4dfd-90a5-75623fc618b3
    creationTimestamp: '2026-09-13T16:06:41Z'
    namespace: crossplane-system
    labels:
      app: provider-aws-eks
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: provider-aws-eks-1887c02ab
      uid: cecf35f6-13ea-4a2c-abb2-62db86f91162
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
          startedAt: '2026-09-15T16:06:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-13T16:06:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-17T16:06:41Z'
