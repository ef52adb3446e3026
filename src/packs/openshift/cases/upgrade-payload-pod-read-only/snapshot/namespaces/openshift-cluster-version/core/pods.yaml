apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2023-07-31T09:40:00Z'
    labels:
      app: cluster-version-operator
      pod-template-hash: p6mcx77z6b
    name: cluster-version-operator-p6mcx77z6b-cgk4h
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-p6mcx77z6b
      uid: 553a14a2-2c98-4a7f-bb57-aacc2499b71f
    resourceVersion: '13723354'
    uid: 285e85f5-7094-4d29-b8aa-6eb97f2bac6d
  spec:
    containers:
    - image: quay.io/openshift/okd@sha256:9c245f10fc0bc7006d4ae48d16250cf6531885100ea65d588439c1de3e7dde00
      name: cluster-version-operator
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2023-07-31T13:59:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2023-07-31T09:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift/okd@sha256:9c245f10fc0bc7006d4ae48d16250cf6531885100ea65d588439c1de3e7dde00
      name: cluster-version-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2023-07-31T11:49:36Z'
    phase: Running
    startTime: '2023-07-31T09:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/scc: sensor-collector
    creationTimestamp: '2023-08-09T09:38:18Z'
    labels:
      job-name: version-4.11.0-0.okd-2022-07-29-154152-wb5bc
    name: version-4.11.0-0.okd-2022-07-29-154152-wb5bc-hpvjz
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: version-4.11.0-0.okd-2022-07-29-154152-wb5bc
      uid: 52e5cc64-f5dc-49bf-afb2-b145d8dfbd66
    resourceVersion: '6757150'
    uid: a3e5697b-9cff-43e1-8d32-8e421f117d65
  spec:
    containers:
    - image: quay.io/openshift/okd@sha256:72f6ccc059df751aa389124dd55147d3df68740b46551812b2bc9109e585a46a
      name: rename-to-final-location
    initContainers:
    - image: quay.io/openshift/okd@sha256:72f6ccc059df751aa389124dd55147d3df68740b46551812b2bc9109e585a46a
      name: move-operator-manifests-to-temporary-directory
      securityContext:
        privileged: true
        readOnlyRootFilesystem: true
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2023-08-09T09:38:18Z'
      message: 'containers with unready status: [rename-to-final-location]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2023-08-09T09:38:18Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2023-08-09T09:38:18Z'
      message: 'containers with incomplete status: [move-operator-manifests-to-temporary-directory]'
      reason: ContainersNotInitialized
      status: 'False'
      type: Initialized
    containerStatuses:
    - image: quay.io/openshift/okd@sha256:72f6ccc059df751aa389124dd55147d3df68740b46551812b2bc9109e585a46a
      name: rename-to-final-location
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
    initContainerStatuses:
    - image: quay.io/openshift/okd@sha256:72f6ccc059df751aa389124dd55147d3df68740b46551812b2bc9109e585a46a
      lastState:
        terminated:
          exitCode: 1
          finishedAt: '2023-08-09T09:39:42Z'
          reason: Error
          startedAt: '2023-08-09T09:39:42Z'
      name: move-operator-manifests-to-temporary-directory
      ready: false
      restartCount: 4
      state:
        waiting:
          message: back-off 1m20s restarting failed container=move-operator-manifests-to-temporary-directory pod=version-4.11.0-0.okd-2022-07-29-154152-wb5bc-hpvjz
          reason: CrashLoopBackOff
    phase: Pending
    startTime: '2023-08-09T09:38:18Z'
kind: List
