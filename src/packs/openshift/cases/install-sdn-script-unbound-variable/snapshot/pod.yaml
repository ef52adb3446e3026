apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: sdn-b4x7k
    uid: 79911e29-0c70-45d0-be5b-33dfed6c7c47
    creationTimestamp: '2026-11-16T21:38:41Z'
    namespace: openshift-sdn
    labels:
      app: sdn
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      name: sdn
      uid: 9b1b763a-4fd7-44fe-ba89-5aac84395886
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: master-0
    containers:
    - name: sdn
      image: registry.example.com/sdn:stable
  status:
    phase: Running
    containerStatuses:
    - name: sdn
      image: registry.example.com/sdn:stable
      ready: false
      restartCount: 13
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=sdn pod=sdn-b4x7k_openshift-sdn
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-11-16T22:24:05Z'
          finishedAt: '2026-11-16T22:24:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-16T21:38:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-16T22:24:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [sdn]'
- apiVersion: v1
  kind: Pod
  metadata:
    name: sdn-f9m2q
    uid: 1d634ef0-b097-4827-af86-4da309bbac64
    creationTimestamp: '2026-11-16T21:38:41Z'
    namespace: openshift-sdn
    labels:
      app: sdn
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      name: sdn
      uid: 9b1b763a-4fd7-44fe-ba89-5aac84395886
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: master-1
    containers:
    - name: sdn
      image: registry.example.com/sdn:stable
  status:
    phase: Running
    containerStatuses:
    - name: sdn
      image: registry.example.com/sdn:stable
      ready: false
      restartCount: 13
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=sdn pod=sdn-f9m2q_openshift-sdn
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-11-16T22:24:05Z'
          finishedAt: '2026-11-16T22:24:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-16T21:38:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-16T22:24:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [sdn]'
- apiVersion: v1
  kind: Pod
  metadata:
    name: sdn-t6w8z
    uid: e266347c-9eac-40f7-ba9f-c482ed792fd5
    creationTimestamp: '2026-11-16T21:38:41Z'
    namespace: openshift-sdn
    labels:
      app: sdn
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      name: sdn
      uid: 9b1b763a-4fd7-44fe-ba89-5aac84395886
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: master-2
    containers:
    - name: sdn
      image: registry.example.com/sdn:stable
  status:
    phase: Running
    containerStatuses:
    - name: sdn
      image: registry.example.com/sdn:stable
      ready: false
      restartCount: 13
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=sdn pod=sdn-t6w8z_openshift-sdn
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-11-16T22:24:05Z'
          finishedAt: '2026-11-16T22:24:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-16T21:38:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-16T22:24:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [sdn]'
