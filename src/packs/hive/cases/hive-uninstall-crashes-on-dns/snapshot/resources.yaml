apiVersion: v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T09:29:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: dab
    namespace: dab
    uid: 1b1c4846-ad33-51e6-964e-49ee1bce3ac9
  spec:
    clusterName: dab
    installed: true
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: Running
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeprovision
  metadata:
    creationTimestamp: '2026-04-21T09:30:00Z'
    generation: 1
    name: dab
    namespace: dab
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeployment
      name: dab
      uid: 1b1c4846-ad33-51e6-964e-49ee1bce3ac9
    uid: 8dc2c302-dd8f-5512-8e21-8dca70a0b08d
  spec: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T13:50:00Z'
    generation: 1
    name: dab-uninstall
    namespace: dab
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeprovision
      name: dab
      uid: 8dc2c302-dd8f-5512-8e21-8dca70a0b08d
    uid: 3546e4cc-9d01-56ff-84a8-f125b18da051
  spec:
    template:
      spec:
        containers:
        - image: x
          name: manager
        restartPolicy: Never
  status:
    active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T13:50:00Z'
    generation: 1
    labels:
      job-name: dab-uninstall
    name: dab-uninstall-l4pkk
    namespace: dab
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: dab-uninstall
      uid: 3546e4cc-9d01-56ff-84a8-f125b18da051
    uid: 57f742d3-89d6-595c-acf8-3bdef8d253a5
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:50:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      lastState:
        terminated:
          exitCode: 1
          finishedAt: '2026-04-21T14:28:00Z'
          reason: Error
          startedAt: '2026-04-21T14:27:00Z'
      name: manager
      ready: false
      restartCount: 11
      state:
        waiting:
          message: back-off 5m0s restarting failed container=manager
          reason: CrashLoopBackOff
    phase: Running
kind: List
