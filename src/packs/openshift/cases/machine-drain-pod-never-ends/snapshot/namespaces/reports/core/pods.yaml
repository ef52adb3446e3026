---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:02:00Z'
    finalizers:
    - reports.corp.example/upload
    name: export-7
    namespace: reports
    uid: 44db5935-37ce-401d-9a1e-ef887efc347a
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: teal-worker-b
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T07:02:00Z'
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
          finishedAt: '2026-03-17T07:02:00Z'
          reason: Error
          startedAt: '2026-02-05T10:20:00Z'
    phase: Failed
    startTime: '2026-02-05T10:20:00Z'
kind: PodList
