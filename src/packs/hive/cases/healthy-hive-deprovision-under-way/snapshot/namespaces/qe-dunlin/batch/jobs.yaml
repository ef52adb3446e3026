---
apiVersion: batch/v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-03-17T10:14:00Z'
    generation: 1
    name: qe-dunlin-uninstall
    namespace: qe-dunlin
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: ClusterDeprovision
      name: qe-dunlin
      uid: dc821492-2659-4279-aa4c-7e1138498c2a
    uid: 7fe059fe-3929-49b9-ae1b-36c3b5643ddd
  spec:
    backoffLimit: 0
    completions: 1
    template:
      metadata:
        labels:
          job-name: qe-dunlin-uninstall
      spec:
        containers:
        - image: registry.corp.example/mirror/deprovision:v1
          name: deprovision
  status:
    active: 1
    startTime: '2026-03-17T10:14:00Z'
kind: JobList
