---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T09:25:00Z'
    labels:
      job-name: curator-job-m4x7d
      open-cluster-management: curator-job
    name: curator-job-m4x7d-chqnp
    namespace: clusters
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: curator-job-m4x7d
      uid: 3456dd44-ef3e-454a-98a3-8a90999f9876
    uid: a3f097a8-957d-4b12-881f-81530ab3ee0a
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
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:25:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T09:39:00Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/done:v1
      name: done
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    initContainerStatuses:
    - name: prehook-ansiblejob
      ready: true
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-03-17T09:26:00Z'
          reason: Completed
    - name: upgrade-cluster
      ready: true
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-03-17T09:26:00Z'
          reason: Completed
    - name: monitor-upgrade
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 137
          finishedAt: '2026-03-17T09:39:00Z'
          reason: OOMKilled
    - name: posthook-ansiblejob
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    phase: Failed
    startTime: '2026-03-17T09:25:00Z'
kind: PodList
