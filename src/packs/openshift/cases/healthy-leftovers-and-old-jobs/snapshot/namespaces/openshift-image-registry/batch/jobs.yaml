---
apiVersion: batch/v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-03-16T00:00:00Z'
    generation: 1
    name: image-pruner-29561760
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: CronJob
      name: image-pruner
      uid: 5acfbfc3-6e4e-4a93-ae04-90cc1ab6f88f
    uid: 3ae9a04d-203b-415d-ac96-5c87d7e9d11f
  spec:
    backoffLimit: 0
    completions: 1
    template:
      metadata:
        labels:
          job-name: image-pruner-29561760
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-03-16T00:01:00Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    startTime: '2026-03-16T00:00:00Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-03-17T00:00:00Z'
    generation: 1
    name: image-pruner-29563200
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: CronJob
      name: image-pruner
      uid: 5acfbfc3-6e4e-4a93-ae04-90cc1ab6f88f
    uid: 50f7a1d1-cbce-46c3-a8fe-7e49dbe095bd
  spec:
    backoffLimit: 0
    completions: 1
    template:
      metadata:
        labels:
          job-name: image-pruner-29563200
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    completionTime: '2026-03-17T00:01:00Z'
    conditions:
    - lastTransitionTime: '2026-03-17T00:01:00Z'
      status: 'True'
      type: Complete
    startTime: '2026-03-17T00:00:00Z'
    succeeded: 1
kind: JobList
