apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-19T12:30:00Z'
    generation: 1
    name: load-29-x
    namespace: etl
    uid: a18c54b2-a08e-5f1b-bf61-3236553232a8
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: scratch
  status:
    conditions:
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-04-19T12:31:00Z'
          reason: Completed
    phase: Succeeded
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    generation: 1
    name: scratch
    namespace: etl
    uid: 90fe80c8-0471-5d38-9984-10baf533d997
  spec:
    accessModes:
    - ReadWriteOnce
    storageClassName: standard
    volumeName: pv-1
  status:
    phase: Bound
kind: List
