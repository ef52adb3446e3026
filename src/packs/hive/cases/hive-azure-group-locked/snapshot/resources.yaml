apiVersion: v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T06:10:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: loach
    namespace: loach
    uid: d895cb67-8f03-5f45-b17f-565e79954e12
  spec:
    clusterName: loach
    installed: true
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T06:30:00Z'
      message: 'Get "https://api.loach.corp.example:6443/api": dial tcp: lookup api.loach.corp.example: no such host'
      reason: ErrorConnectingToCluster
      status: 'True'
      type: Unreachable
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeprovision
  metadata:
    creationTimestamp: '2026-04-21T06:11:00Z'
    generation: 1
    name: loach
    namespace: loach
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeployment
      name: loach
      uid: d895cb67-8f03-5f45-b17f-565e79954e12
    uid: e193d85b-3492-51cd-bcae-ce009a8c93e4
  spec: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T13:35:00Z'
    generation: 1
    name: loach-uninstall
    namespace: loach
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeprovision
      name: loach
      uid: e193d85b-3492-51cd-bcae-ce009a8c93e4
    uid: 0528ada7-179f-5f83-9db1-27a7a07b8db5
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
    creationTimestamp: '2026-04-21T13:35:00Z'
    generation: 1
    labels:
      job-name: loach-uninstall
    name: loach-uninstall-sbjhz
    namespace: loach
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: loach-uninstall
      uid: 0528ada7-179f-5f83-9db1-27a7a07b8db5
    uid: cb90d53c-bcc9-53ac-b5af-fd32b3023a10
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:35:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T13:35:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-04-21T13:35:00Z'
    phase: Running
kind: List
