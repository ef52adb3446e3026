---
apiVersion: batch/v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-03-17T06:41:00Z'
    generation: 1
    name: main-cleanup
    namespace: weft-system
    uid: 8f1505f5-dd56-4bc6-b223-37368bdebf25
  spec:
    backoffLimit: 0
    completions: 1
    template:
      metadata:
        labels:
          job-name: main-cleanup
      spec:
        containers:
        - image: registry.corp.example/mirror/cleanup:v1
          name: cleanup
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T06:45:00Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    startTime: '2026-03-17T06:41:00Z'
kind: JobList
