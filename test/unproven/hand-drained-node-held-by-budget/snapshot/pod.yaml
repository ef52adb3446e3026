apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: karpenter-5648b3be5-x7k2q
    uid: 0813990a-61ba-45cd-81ff-2b23d03132fa
    creationTimestamp: '2026-07-21T01:51:41Z'
    namespace: kube-system
    labels:
      app: karpenter
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: karpenter-5648b3be5
      uid: b2c22450-c1d5-485d-8934-d412fa51c4f6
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
          startedAt: '2026-07-23T01:51:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-21T01:51:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-25T01:51:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    uid: 596a14ec-77b3-497f-a9f1-6a9f37f91cc4
    creationTimestamp: '2026-08-28T01:51:41Z'
    namespace: shop
    labels:
      app: web
  spec:
    nodeName: ip-10-1-7-31
    containers:
    - name: nginx
      image: registry.example.com/nginx:stable
  status:
    phase: Running
    containerStatuses:
    - name: nginx
      image: registry.example.com/nginx:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-08-28T04:15:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-28T01:51:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-28T06:39:41Z'
