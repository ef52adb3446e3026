apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: control-plane-operator-87145db21-x7k2q
    uid: 68138696-9dba-4fa0-b0d0-8222c49377f4
    creationTimestamp: '2026-11-12T01:17:41Z'
    namespace: clusters-yew
    labels:
      app: control-plane-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: control-plane-operator-87145db21
      uid: 7d396871-daf7-452f-92b5-e6593bb67a53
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
      ready: false
      restartCount: 12
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=control-plane-operator pod=control-plane-operator-87145db21-x7k2q_clusters-yew
      lastState:
        terminated:
          exitCode: 2
          reason: Error
          startedAt: '2026-11-12T01:56:05Z'
          finishedAt: '2026-11-12T01:56:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-12T01:17:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-12T01:56:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [control-plane-operator]'
- apiVersion: v1
  kind: Pod
  metadata:
    name: operator-06e55b633-x7k2q
    uid: 2f2998c4-521d-425b-a85a-cbef819888ab
    creationTimestamp: '2026-10-03T01:58:41Z'
    namespace: hypershift
    labels:
      app: operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: operator-06e55b633
      uid: 5287d66e-29e2-4369-82cf-f7f1329a7224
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
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-10-05T01:58:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-03T01:58:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-07T01:58:41Z'
