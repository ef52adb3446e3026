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
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: Cluster operator image-registry is degraded
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: 'Unable to apply 4.19.3: Cluster operator image-registry is degraded'
      status: 'True'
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
      version: 4.19.3
    history:
    - startedTime: '2026-04-21T11:10:00Z'
      state: Partial
      version: 4.19.3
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
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-04-21T01:15:00Z'
      message: 'ImagePrunerDegraded: Job has reached the specified backoff limit'
      reason: ImagePrunerJobFailed
      status: 'True'
      type: Degraded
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
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T01:10:00Z'
    generation: 1
    name: image-pruner-2950
    namespace: openshift-image-registry
    uid: e458e8fa-5305-5627-8b1f-bc7bc6a2c6f3
  spec:
    template:
      spec:
        containers:
        - image: x
          name: manager
        restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T01:15:00Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T01:10:00Z'
    generation: 1
    labels:
      job-name: image-pruner-2950
    name: image-pruner-2950-99bqw
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: image-pruner-2950
      uid: e458e8fa-5305-5627-8b1f-bc7bc6a2c6f3
    uid: 100a1ce8-e137-5cef-b956-626c8e468354
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T01:10:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T01:10:00Z'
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
          finishedAt: '2026-04-21T01:11:00Z'
          reason: Error
    phase: Failed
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
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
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
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
kind: List
