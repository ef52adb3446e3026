apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: version
    uid: 23479f7b-0898-5073-a037-3440f62a6013
  spec:
    clusterID: 0f0e
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Done applying 4.18.9
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T13:30:00Z'
      message: Cluster operator image-registry is not available
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Cluster version is 4.18.9
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: The update channel has not been configured.
      reason: NoChannel
      status: 'False'
      type: RetrievedUpdates
    desired:
      version: 4.18.9
    history:
    - completionTime: '2026-03-10T23:20:00Z'
      startedTime: '2026-03-10T22:30:00Z'
      state: Completed
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: image-registry
    uid: 87fdb032-b954-5322-9465-23f4e453cd3a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: 'Available: The deployment does not have available replicas'
      reason: NoReplicasAvailable
      status: 'False'
      type: Available
    relatedObjects:
    - group: ''
      name: openshift-image-registry
      resource: namespaces
    - group: ''
      name: openshift-image-registry-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: image-registry
    name: image-registry
    namespace: openshift-image-registry
    uid: df28cc32-c3a5-59ae-a5a3-1e34938bda3a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: image-registry
    template:
      metadata:
        labels:
          app: image-registry
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T13:00:00Z'
      message: ReplicaSet "image-registry-5q4xs9pmj" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    generation: 1
    labels:
      app: image-registry
    name: image-registry-5q4xs9pmj-xq2pf
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: image-registry-5q4xs9pmj
      uid: fd3bdedf-866f-5576-be1e-7be195a53f2b
    uid: 1c87921a-f75d-54d0-b1ba-a8b6bfa71391
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: registry
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: '0/6 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }, 3 node(s) had volume node affinity conflict.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    generation: 1
    name: registry
    namespace: openshift-image-registry
    uid: 7b3de3e0-b3da-5f30-8826-cfcd5fa7c0e4
  spec:
    accessModes:
    - ReadWriteOnce
    storageClassName: standard
    volumeName: pv-2
  status:
    phase: Bound
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T13:10:00Z'
    generation: 1
    name: image-pruner-2911
    namespace: openshift-image-registry
    uid: 851575c0-4e4c-54d8-9152-69787f8530dc
  spec:
    template:
      spec:
        containers:
        - image: x
          name: manager
        restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T13:10:00Z'
    generation: 1
    labels:
      job-name: image-pruner-2911
    name: image-pruner-2911-smgs9
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: image-pruner-2911
      uid: 851575c0-4e4c-54d8-9152-69787f8530dc
    uid: 391dc9e5-a022-54b9-985f-508f36238408
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 1
          finishedAt: '2026-04-21T13:11:00Z'
          message: 'error: failed to ping registry https://image-registry.openshift-image-registry.svc:5000: dial tcp 172.30.1.1:5000: connect: connection refused'
          reason: Error
    phase: Failed
kind: List
