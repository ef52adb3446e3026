---
apiVersion: batch/v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-03-17T08:05:00Z'
    generation: 1
    labels:
      hive.openshift.io/cluster-deployment-name: qe-snipe
    name: qe-snipe-0-h8d2x-provision
    namespace: qe-snipe
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: ClusterProvision
      name: qe-snipe-0-h8d2x
      uid: 9afbd444-520d-4a53-9779-570c11d2a614
    uid: d1f66c09-1aba-478a-bbae-7bcc99079006
  spec:
    backoffLimit: 0
    completions: 1
    template:
      metadata:
        labels:
          job-name: qe-snipe-0-h8d2x-provision
      spec:
        containers:
        - image: registry.corp.example/mirror/hive:v1
          name: hive
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    startTime: '2026-03-17T08:05:00Z'
kind: JobList
