apiVersion: v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T09:30:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: ouzel
    namespace: ouzel
    uid: e0140cb1-3379-54be-b327-d4b24f43e357
  spec:
    clusterName: ouzel
    installed: true
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T09:31:00Z'
      reason: Deprovisioning
      status: 'False'
      type: Provisioned
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeprovision
  metadata:
    creationTimestamp: '2026-04-21T09:31:00Z'
    generation: 1
    name: ouzel
    namespace: ouzel
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeployment
      name: ouzel
      uid: e0140cb1-3379-54be-b327-d4b24f43e357
    uid: 40e09d33-2e8a-5108-b8a0-948124051f1c
  spec: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T09:31:00Z'
    generation: 1
    name: ouzel-uninstall
    namespace: ouzel
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeprovision
      name: ouzel
      uid: 40e09d33-2e8a-5108-b8a0-948124051f1c
    uid: 5a98b936-f441-54cc-a8b3-f0de304939f5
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
    creationTimestamp: '2026-04-21T09:31:00Z'
    generation: 1
    labels:
      job-name: ouzel-uninstall
    name: ouzel-uninstall-4hlhb
    namespace: ouzel
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: ouzel-uninstall
      uid: 5a98b936-f441-54cc-a8b3-f0de304939f5
    uid: 019da765-3771-5f33-b3fa-21adae65a823
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T09:31:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T09:31:00Z'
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
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  count: 150
  firstTimestamp: '2026-04-21T09:32:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ouzel-uninstall-4hlhb
    namespace: ouzel
    uid: 019da765-3771-5f33-b3fa-21adae65a823
  kind: Event
  lastTimestamp: '2026-04-21T14:28:00Z'
  message: 'MountVolume.SetUp failed for volume "certs" : secret "ouzel-vsphere-certs" not found'
  metadata:
    creationTimestamp: '2026-04-21T09:32:00Z'
    name: ouzel-uninstall-4hlhb.m8kqqnmf
    namespace: ouzel
    uid: bf65890f-0902-5424-8e2f-d560ff6b693d
  reason: FailedMount
  type: Warning
- apiVersion: v1
  count: 130
  firstTimestamp: '2026-04-21T09:34:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ouzel-uninstall-4hlhb
    namespace: ouzel
    uid: 019da765-3771-5f33-b3fa-21adae65a823
  kind: Event
  lastTimestamp: '2026-04-21T14:28:00Z'
  message: 'Unable to attach or mount volumes: unmounted volumes=[certs]: timed out waiting for the condition'
  metadata:
    creationTimestamp: '2026-04-21T09:34:00Z'
    name: ouzel-uninstall-4hlhb.8jnmhdv5
    namespace: ouzel
    uid: ad6bf0ec-ecbd-55c9-8b94-d52c9187c62d
  reason: FailedMount
  type: Warning
kind: List
