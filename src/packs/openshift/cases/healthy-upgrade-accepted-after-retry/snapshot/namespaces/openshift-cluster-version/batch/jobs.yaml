apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2025-09-16T19:01:00Z'
    generation: 1
    name: version-4.19.10-mkxl5
    namespace: openshift-cluster-version
    resourceVersion: '11889351'
    uid: a1e244ba-3339-4e7d-ba11-3a026a5afa2e
  spec:
    activeDeadlineSeconds: 120
  status:
    conditions:
    - lastTransitionTime: '2025-09-16T19:03:00Z'
      message: Job was active longer than specified deadline
      reason: DeadlineExceeded
      status: 'True'
      type: Failed
    failed: 1
    startTime: '2025-09-16T19:01:00Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2025-09-16T19:05:00Z'
    generation: 1
    name: version-4.19.10-25fxh
    namespace: openshift-cluster-version
    resourceVersion: '540983'
    uid: 5e7775ac-ad0a-4ed3-847c-84a6c016d2e7
  spec:
    activeDeadlineSeconds: 120
  status:
    completionTime: '2025-09-16T19:05:42Z'
    conditions:
    - lastTransitionTime: '2025-09-16T19:05:42Z'
      status: 'True'
      type: Complete
    startTime: '2025-09-16T19:05:00Z'
    succeeded: 1
kind: List
