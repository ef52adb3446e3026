apiVersion: v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-04-21T14:02:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: sprat
    namespace: sprat
    uid: ea50aec2-64a0-57bf-8798-1b758101f4ce
  spec:
    clusterName: sprat
    installed: false
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:02:00Z'
      reason: Provisioning
      status: 'False'
      type: Provisioned
- apiVersion: hive.openshift.io/v1
  kind: ClusterProvision
  metadata:
    creationTimestamp: '2026-04-21T14:03:00Z'
    generation: 1
    name: sprat-0-a
    namespace: sprat
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeployment
      name: sprat
      uid: ea50aec2-64a0-57bf-8798-1b758101f4ce
    uid: 8f0d9f61-5a67-56c8-b4aa-ac4e6b666fb4
  spec:
    attempt: 0
    stage: provisioning
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T14:03:00Z'
    generation: 1
    name: sprat-0-a-provision
    namespace: sprat
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterProvision
      name: sprat-0-a
      uid: 8f0d9f61-5a67-56c8-b4aa-ac4e6b666fb4
    uid: e6707af5-e722-5442-9aed-3033a403b595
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
    creationTimestamp: '2026-04-21T14:03:00Z'
    generation: 1
    labels:
      job-name: sprat-0-a-provision
    name: sprat-0-a-provision-fwhjs
    namespace: sprat
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: sprat-0-a-provision
      uid: e6707af5-e722-5442-9aed-3033a403b595
    uid: bffb06b5-3a93-500a-b894-c3faf2527128
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:03:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:03:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-04-21T14:03:00Z'
    phase: Running
kind: List
