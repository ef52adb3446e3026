apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: control-plane-operator-87145db21-x7k2q
    uid: d10bdbbf-669b-4343-b306-8200777f7f4c
    creationTimestamp: '2026-11-13T02:05:41Z'
    namespace: clusters-ash
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: control-plane-operator-87145db21
      uid: bcd14eca-6b5e-4eda-92d4-47789e5bbf38
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: control-plane-operator
      image: registry.example.com/control-plane-operator:stable
  status:
    phase: Running
    containerStatuses:
    - name: control-plane-operator
      image: registry.example.com/control-plane-operator:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-11-13T02:20:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-13T02:05:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-13T02:35:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: operator-06e55b633-x7k2q
    uid: 88e60a0d-02e6-4723-bc26-3122e79c846e
    creationTimestamp: '2026-10-04T07:05:41Z'
    namespace: hypershift
    labels:
      app: operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: operator-06e55b633
      uid: 7f6a43c1-eec9-4853-b1c2-edcef0e07c55
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: operator
      image: registry.example.com/operator:stable
  status:
    phase: Running
    containerStatuses:
    - name: operator
      image: registry.example.com/operator:stable
      ready: false
      restartCount: 11
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=operator pod=operator-06e55b633-x7k2q_hypershift
      lastState:
        terminated:
          exitCode: 2
          reason: Error
          startedAt: '2026-11-13T07:03:05Z'
          finishedAt: '2026-11-13T07:03:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-13T06:30:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-13T07:03:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [operator]'
