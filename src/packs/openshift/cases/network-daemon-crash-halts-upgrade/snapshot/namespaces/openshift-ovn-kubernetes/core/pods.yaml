---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: ovnkube-node
    name: ovnkube-node-7dsrk
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-node
      uid: 5e79b63e-b816-4289-b479-eaf5ff19fb59
    uid: c308a0bf-d295-42a8-bcef-67dc06107642
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: n0
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: ovnkube-node
    name: ovnkube-node-97cpt
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-node
      uid: 5e79b63e-b816-4289-b479-eaf5ff19fb59
    uid: 713d91a7-5e56-4310-a3d3-fbb70721caa5
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: n1
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T08:01:00Z'
    labels:
      app: ovnkube-node
    name: ovnkube-node-hv24b
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: ovnkube-node
      uid: 5e79b63e-b816-4289-b479-eaf5ff19fb59
    uid: ff42649b-bd2b-4dbf-9b79-72b2bcb98196
  spec:
    containers:
    - image: registry.corp.example/mirror/ovnkube-controller:v1
      name: ovnkube-controller
    nodeName: n2
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:01:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T08:01:00Z'
      message: 'containers with unready status: [ovnkube-controller]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/ovnkube-controller:v1
      lastState:
        terminated:
          exitCode: 1
          finishedAt: '2026-03-17T10:17:00Z'
          reason: Error
          startedAt: '2026-03-17T10:16:48Z'
      name: ovnkube-controller
      ready: false
      restartCount: 27
      state:
        waiting:
          message: back-off 5m0s restarting failed container=ovnkube-controller pod=ovnkube-node-hv24b_openshift-ovn-kubernetes
          reason: CrashLoopBackOff
    phase: Running
    startTime: '2026-03-17T08:01:00Z'
kind: PodList
