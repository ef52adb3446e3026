---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T09:48:00Z'
    labels:
      hive.openshift.io/cluster-deployment-name: qe-crake
      job-name: qe-crake-0-s6b2g-provision
    name: qe-crake-0-s6b2g-provision-lcjbn
    namespace: qe-crake
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: qe-crake-0-s6b2g-provision
      uid: 695b6ff3-0976-4b82-a011-8947ee1b9b51
    uid: 97eca7f3-630c-4662-974e-1d3dc88f284a
  spec:
    containers:
    - image: registry.corp.example/mirror/hive:v1
      name: hive
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:48:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T09:48:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/hive:v1
      name: hive
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T09:48:00Z'
    phase: Running
    startTime: '2026-03-17T09:48:00Z'
kind: PodList
