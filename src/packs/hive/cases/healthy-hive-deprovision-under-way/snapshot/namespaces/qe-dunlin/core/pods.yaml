---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T10:14:00Z'
    labels:
      job-name: qe-dunlin-uninstall
    name: qe-dunlin-uninstall-szqt2
    namespace: qe-dunlin
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: qe-dunlin-uninstall
      uid: 7fe059fe-3929-49b9-ae1b-36c3b5643ddd
    uid: 12044432-887f-49cc-9f54-b5930c0f7bad
  spec:
    containers:
    - image: registry.corp.example/mirror/deprovision:v1
      name: deprovision
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:14:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T10:14:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/deprovision:v1
      name: deprovision
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T10:14:00Z'
    phase: Running
    startTime: '2026-03-17T10:14:00Z'
kind: PodList
