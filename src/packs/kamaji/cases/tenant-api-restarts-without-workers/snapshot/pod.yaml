apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: kamaji-29ab0ac55-x7k2q
    uid: 6a215443-8ea7-4cec-b65e-ec6b71a8a955
    creationTimestamp: '2026-07-28T08:33:41Z'
    namespace: kamaji-system
    labels:
      app: kamaji
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: kamaji-29ab0ac55
      uid: 33e1f2b3-5d98-42fb-88c6-79bee670a934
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
          startedAt: '2026-07-30T08:33:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-07-28T08:33:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-01T08:33:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: blue-16477688c-x7k2q
    uid: 1424e38c-d422-4658-8da6-57f6b3fa39c8
    creationTimestamp: '2026-08-31T08:33:41Z'
    namespace: tenants
    labels:
      app: blue
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: blue-16477688c
      uid: 6e94e347-424b-4688-a9d4-6b67f44b51d5
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: kube-apiserver
      image: registry.example.com/kube-apiserver:stable
  status:
    phase: Running
    containerStatuses:
    - name: kube-apiserver
      image: registry.example.com/kube-apiserver:stable
      ready: false
      restartCount: 13
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=kube-apiserver pod=blue-16477688c-x7k2q_tenants
      lastState:
        terminated:
          exitCode: 255
          reason: Error
          startedAt: '2026-09-06T08:31:05Z'
          finishedAt: '2026-09-06T08:31:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-31T08:33:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-06T08:31:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [kube-apiserver]'
