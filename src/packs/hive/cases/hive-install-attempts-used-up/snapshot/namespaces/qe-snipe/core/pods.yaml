---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T08:05:00Z'
    labels:
      hive.openshift.io/cluster-deployment-name: qe-snipe
      job-name: qe-snipe-0-h8d2x-provision
    name: qe-snipe-0-h8d2x-provision-49xwk
    namespace: qe-snipe
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: qe-snipe-0-h8d2x-provision
      uid: d1f66c09-1aba-478a-bbae-7bcc99079006
    uid: 590b1bd2-e3ee-4c47-a400-7253bbf20bdf
  spec:
    containers:
    - image: registry.corp.example/mirror/hive:v1
      name: hive
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:05:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/hive:v1
      name: hive
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 1
          finishedAt: '2026-03-17T08:10:00Z'
          reason: Error
          startedAt: '2026-03-17T08:05:00Z'
    phase: Failed
    startTime: '2026-03-17T08:05:00Z'
kind: PodList
