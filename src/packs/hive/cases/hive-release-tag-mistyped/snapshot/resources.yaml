apiVersion: v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: snipe
    namespace: snipe
    uid: 45096a01-6b33-5d67-b3b9-1b8b434bea61
  spec:
    clusterName: snipe
    installed: false
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: Initialized
      status: 'False'
      type: Provisioned
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      message: The job snipe/snipe-imageset to resolve the image failed because of (DeadlineExceeded) Job was active longer than specified deadline
      reason: JobToResolveImagesFailed
      status: 'True'
      type: InstallImagesNotResolved
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T13:20:00Z'
    generation: 1
    name: snipe-imageset
    namespace: snipe
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeployment
      name: snipe
      uid: 45096a01-6b33-5d67-b3b9-1b8b434bea61
    uid: 24dcaea3-2428-5057-9260-9f02dec6586f
  spec:
    template:
      spec:
        containers:
        - image: x
          name: manager
        restartPolicy: Never
  status:
    active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T13:20:00Z'
    generation: 1
    labels:
      job-name: snipe-imageset
    name: snipe-imageset-h29xt
    namespace: snipe
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: snipe-imageset
      uid: 24dcaea3-2428-5057-9260-9f02dec6586f
    uid: a3c9eedd-509c-597f-a0b0-42d157338595
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T13:20:00Z'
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
        waiting:
          message: 'Back-off pulling image "quay.io/openshift-release-dev/ocp-release:4.19.33-x86_64": manifest unknown'
          reason: ImagePullBackOff
    phase: Pending
kind: List
