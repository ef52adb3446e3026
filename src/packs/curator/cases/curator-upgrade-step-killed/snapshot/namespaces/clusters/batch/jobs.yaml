---
apiVersion: batch/v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-03-17T09:25:00Z'
    generation: 1
    labels:
      open-cluster-management: curator-job
    name: curator-job-m4x7d
    namespace: clusters
    uid: 3456dd44-ef3e-454a-98a3-8a90999f9876
  spec:
    backoffLimit: 0
    completions: 1
    template:
      metadata:
        labels:
          job-name: curator-job-m4x7d
      spec:
        containers:
        - image: registry.corp.example/mirror/done:v1
          name: done
        initContainers:
        - command:
          - ./curator
          - prehook-ansiblejob
          - teal
          image: registry.corp.example/mce/curator:2.9
          name: prehook-ansiblejob
          resources:
            limits:
              memory: 45Mi
        - command:
          - ./curator
          - upgrade-cluster
          - teal
          image: registry.corp.example/mce/curator:2.9
          name: upgrade-cluster
          resources:
            limits:
              memory: 45Mi
        - command:
          - ./curator
          - monitor-upgrade
          - teal
          image: registry.corp.example/mce/curator:2.9
          name: monitor-upgrade
          resources:
            limits:
              memory: 45Mi
        - command:
          - ./curator
          - posthook-ansiblejob
          - teal
          image: registry.corp.example/mce/curator:2.9
          name: posthook-ansiblejob
          resources:
            limits:
              memory: 45Mi
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:39:00Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    startTime: '2026-03-17T09:25:00Z'
kind: JobList
