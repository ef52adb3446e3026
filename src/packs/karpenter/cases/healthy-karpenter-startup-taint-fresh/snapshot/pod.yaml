apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: karpenter-5648b3be5-x7k2q
    uid: 3b916cd2-590e-4d5e-b6e0-b886a3a8b428
    creationTimestamp: '2026-09-07T14:31:41Z'
    namespace: kube-system
    labels:
      app: karpenter
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: karpenter-5648b3be5
      uid: 9f0d1744-e81f-4e61-b480-874e7ab1c0ea
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: system-0
    containers:
    - name: controller
      image: registry.example.com/controller:stable
  status:
    phase: Running
    containerStatuses:
    - name: controller
      image: registry.example.com/controller:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-09-09T14:31:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-07T14:31:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-11T14:31:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: jobs-5d9a17cb7-x7k2q
    uid: b04c7d85-7d1f-4e0d-8fb1-019876795bd7
    creationTimestamp: '2026-10-17T14:30:11Z'
    namespace: shop
    labels:
      app: jobs
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: jobs-5d9a17cb7
      uid: 99189cc8-ec4a-4735-8d78-a656583c216b
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: manager
      image: registry.example.com/manager:stable
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: 'False'
      lastTransitionTime: '2026-10-17T14:30:11Z'
      reason: Unschedulable
      message: '0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.cilium.io/agent-not-ready: true}.'
