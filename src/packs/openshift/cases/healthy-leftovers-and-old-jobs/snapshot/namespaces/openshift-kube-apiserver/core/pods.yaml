---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-12T10:20:00Z'
    labels:
      app: installer
    name: installer-7-cp-0
    namespace: openshift-kube-apiserver
    uid: 1ad474f2-8064-4ec7-933b-b82c9fdb343b
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-12T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-12T10:20:00Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 1
          finishedAt: '2026-03-12T10:20:00Z'
          reason: Error
          startedAt: '2026-03-12T10:20:00Z'
    phase: Failed
    startTime: '2026-03-12T10:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-12T10:23:00Z'
    labels:
      app: installer
    name: installer-7-retry-1-cp-0
    namespace: openshift-kube-apiserver
    uid: 609953ae-0f48-456c-8030-c31614df5104
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-12T10:23:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-12T10:23:00Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-03-12T10:23:00Z'
          reason: Completed
          startedAt: '2026-03-12T10:23:00Z'
    phase: Succeeded
    startTime: '2026-03-12T10:23:00Z'
kind: PodList
