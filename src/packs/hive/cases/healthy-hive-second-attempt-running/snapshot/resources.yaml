apiVersion: v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-04-21T13:35:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: wigeon
    namespace: wigeon
    uid: 093a1c12-8c33-5602-a6c9-35a685d4acaa
  spec:
    clusterName: wigeon
    installed: false
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:09:00Z'
      message: Cluster install failed with an unknown error
      reason: UnknownError
      status: 'True'
      type: ProvisionFailed
    - lastTransitionTime: '2026-04-21T13:35:00Z'
      reason: Provisioning
      status: 'False'
      type: Provisioned
    installRestarts: 1
- apiVersion: hive.openshift.io/v1
  kind: ClusterProvision
  metadata:
    creationTimestamp: '2026-04-21T13:36:00Z'
    generation: 1
    name: wigeon-0-a
    namespace: wigeon
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeployment
      name: wigeon
      uid: 093a1c12-8c33-5602-a6c9-35a685d4acaa
    uid: 0cc351e8-285b-5d16-923a-f9ce2dac8c27
  spec:
    attempt: 0
    stage: failed
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:09:00Z'
      message: Cluster install failed with an unknown error
      reason: UnknownError
      status: 'True'
      type: ClusterProvisionFailed
- apiVersion: hive.openshift.io/v1
  kind: ClusterProvision
  metadata:
    creationTimestamp: '2026-04-21T14:11:00Z'
    generation: 1
    name: wigeon-1-b
    namespace: wigeon
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeployment
      name: wigeon
      uid: 093a1c12-8c33-5602-a6c9-35a685d4acaa
    uid: 9d4793cd-1fb2-5486-85c3-d63f78647c35
  spec:
    attempt: 1
    stage: provisioning
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T14:11:00Z'
    generation: 1
    name: wigeon-1-b-provision
    namespace: wigeon
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterProvision
      name: wigeon-1-b
      uid: 9d4793cd-1fb2-5486-85c3-d63f78647c35
    uid: 24d1c716-84f9-59cd-be8b-f9964e9ddf57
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
    creationTimestamp: '2026-04-21T14:11:00Z'
    generation: 1
    labels:
      job-name: wigeon-1-b-provision
    name: wigeon-1-b-provision-qvlm8
    namespace: wigeon
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: wigeon-1-b-provision
      uid: 24d1c716-84f9-59cd-be8b-f9964e9ddf57
    uid: 155a76f1-b61b-502f-9050-f8806ace1d99
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:11:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:11:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-04-21T14:11:00Z'
    phase: Running
kind: List
