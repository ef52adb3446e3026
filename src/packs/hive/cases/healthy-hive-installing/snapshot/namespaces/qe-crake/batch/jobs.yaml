---
apiVersion: batch/v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-03-17T09:48:00Z'
    generation: 1
    labels:
      hive.openshift.io/cluster-deployment-name: qe-crake
    name: qe-crake-0-s6b2g-provision
    namespace: qe-crake
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: ClusterProvision
      name: qe-crake-0-s6b2g
      uid: 76ee5f19-9244-4bac-9aa4-6ac30e8f26fb
    uid: 695b6ff3-0976-4b82-a011-8947ee1b9b51
  spec:
    backoffLimit: 0
    completions: 1
    template:
      metadata:
        labels:
          job-name: qe-crake-0-s6b2g-provision
      spec:
        containers:
        - image: registry.corp.example/mirror/hive:v1
          name: hive
  status:
    active: 1
    startTime: '2026-03-17T09:48:00Z'
kind: JobList
