apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: image-registry-728415f4e-x7k2q
    uid: a2482709-7c8d-445a-9608-f474af679daf
    creationTimestamp: '2026-08-22T16:14:41Z'
    namespace: openshift-image-registry
    labels:
      app: image-registry
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: image-registry-728415f4e
      uid: 289c9171-d1ec-4e2e-abf5-51cb1d1d15bc
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: worker-0
    containers:
    - name: registry
      image: registry.example.com/registry:stable
  status:
    phase: Running
    containerStatuses:
    - name: registry
      image: registry.example.com/registry:stable
      ready: false
      restartCount: 38
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=registry pod=image-registry-728415f4e-x7k2q_openshift-image-registry
      lastState:
        terminated:
          exitCode: 2
          reason: Error
          startedAt: '2026-08-22T19:07:05Z'
          finishedAt: '2026-08-22T19:07:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-22T16:14:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-22T19:07:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [registry]'
