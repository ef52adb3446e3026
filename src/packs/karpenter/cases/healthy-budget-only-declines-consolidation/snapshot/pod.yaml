apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: karpenter-5648b3be5-x7k2q
    uid: 8aa3e2fb-0259-489b-bec0-1dc8e9e71470
    creationTimestamp: '2026-09-08T19:38:41Z'
    namespace: kube-system
    labels:
      app: karpenter
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: karpenter-5648b3be5
      uid: 27ffdee8-cc90-4221-9980-da2f666b83e7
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
          startedAt: '2026-09-10T19:38:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-08T19:38:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-12T19:38:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: ledger
    uid: 93cbe50e-acf8-42c2-aa13-7a7485d8ab33
    creationTimestamp: '2026-10-13T19:38:41Z'
    namespace: shop
    labels:
      app: ledger
  spec:
    nodeName: ip-10-2-8-14
    containers:
    - name: ledger
      image: registry.example.com/ledger:stable
  status:
    phase: Running
    containerStatuses:
    - name: ledger
      image: registry.example.com/ledger:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-10-14T01:38:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-13T19:38:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-14T07:38:41Z'
