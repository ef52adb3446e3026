apiVersion: v1
items:
- apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: ClusterCurator
  metadata:
    creationTimestamp: '2026-04-21T14:18:00Z'
    generation: 1
    name: moth
    namespace: moth
    uid: 5d94089c-c32e-5894-bdf0-4dfb11d81151
  spec:
    curatorJob: curator-job-a
    desiredCuration: install
    install:
      prehook:
      - name: dns
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      message: 'curator-job-a DesiredCuration: install'
      reason: Job_has_finished
      status: 'False'
      type: clustercurator-job
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      message: Executing init container prehook-ansiblejob
      reason: Job_has_finished
      status: 'False'
      type: prehook-ansiblejob
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      message: prehookjob-k
      reason: Job_has_finished
      status: 'False'
      type: current-ansiblejob
- apiVersion: tower.ansible.com/v1alpha1
  kind: AnsibleJob
  metadata:
    creationTimestamp: '2026-04-21T14:18:00Z'
    generation: 1
    name: prehookjob-k
    namespace: moth
    uid: 6b64358f-5aee-5ca0-9e7e-c54ec37f2078
  spec: {}
  status:
    ansibleJobResult:
      status: running
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T14:18:00Z'
    generation: 1
    name: curator-job-a
    namespace: moth
    uid: 1682a553-3a27-560f-92d3-2c4ec639d3e4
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
    creationTimestamp: '2026-04-21T14:18:00Z'
    generation: 1
    labels:
      job-name: curator-job-a
    name: curator-job-a-qx4lc
    namespace: moth
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: curator-job-a
      uid: 1682a553-3a27-560f-92d3-2c4ec639d3e4
    uid: a3eafb3d-b2d1-50f7-a38e-2f1f5c924e90
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:18:00Z'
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
          reason: PodInitializing
    phase: Pending
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-04-21T14:18:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: moth
    namespace: moth
    uid: fa8dd7e5-6e0b-50e6-80ac-2f02d64f0dc7
  spec:
    clusterName: moth
    installAttemptsLimit: 0
    installed: false
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      message: Install attempts limit reached
      reason: InstallAttemptsLimitReached
      status: 'True'
      type: ProvisionStopped
kind: List
