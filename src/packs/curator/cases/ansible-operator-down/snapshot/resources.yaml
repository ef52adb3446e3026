apiVersion: v1
items:
- apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: ClusterCurator
  metadata:
    creationTimestamp: '2026-04-21T12:30:00Z'
    generation: 1
    name: wasp
    namespace: wasp
    uid: dc5c7bc1-9c47-54ab-9b09-93ccefe766ed
  spec:
    curatorJob: curator-job-a
    desiredCuration: install
    install:
      prehook:
      - name: dns
      towerAuthSecret: t
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:31:00Z'
      message: 'curator-job-a DesiredCuration: install'
      reason: Job_has_finished
      status: 'False'
      type: clustercurator-job
    - lastTransitionTime: '2026-04-21T12:31:00Z'
      message: Executing init container prehook-ansiblejob
      reason: Job_has_finished
      status: 'False'
      type: prehook-ansiblejob
    - lastTransitionTime: '2026-04-21T12:31:00Z'
      message: prehookjob-k
      reason: Job_has_finished
      status: 'False'
      type: current-ansiblejob
- apiVersion: tower.ansible.com/v1alpha1
  kind: AnsibleJob
  metadata:
    annotations:
      jobtype: prehook
    creationTimestamp: '2026-04-21T12:31:00Z'
    generation: 1
    name: prehookjob-k
    namespace: wasp
    uid: 5bc12977-c4c4-5473-accd-d444f28c5b42
  spec:
    job_template_name: dns
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: resource-operator-controller-manager
    name: resource-operator-controller-manager
    namespace: aap
    uid: 29ce7a60-05fa-59d6-bbdb-dfd1f29ae404
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: resource-operator-controller-manager
    template:
      metadata:
        labels:
          app: resource-operator-controller-manager
      spec:
        containers:
        - image: registry.redhat.io/ansible-automation-platform/platform-resource-operator:2
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-20T23:40:00Z'
      message: ReplicaSet "resource-operator-controller-manager-kd4nhj2nc" has timed out progressing.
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
    creationTimestamp: '2026-04-20T23:30:00Z'
    generation: 1
    labels:
      app: resource-operator-controller-manager
    name: resource-operator-controller-manager-kd4nhj2nc-66vq5
    namespace: aap
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: resource-operator-controller-manager-kd4nhj2nc
      uid: 95c213c2-6975-5456-8858-d4e8689d4d63
    uid: 20fd204a-3587-590e-b053-c7a79de0c9ab
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      lastState:
        terminated:
          exitCode: 137
          finishedAt: '2026-04-21T14:28:00Z'
          reason: OOMKilled
          startedAt: '2026-04-21T14:27:00Z'
      name: manager
      ready: false
      restartCount: 40
      state:
        waiting:
          message: back-off 5m0s restarting failed container=manager
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-21T12:31:00Z'
    generation: 1
    name: curator-job-a
    namespace: wasp
    uid: 9b8c80d5-9f5c-5913-bfca-df71ff2f4246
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
    creationTimestamp: '2026-04-21T12:31:00Z'
    generation: 1
    labels:
      job-name: curator-job-a
    name: curator-job-a-mcgwd
    namespace: wasp
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: curator-job-a
      uid: 9b8c80d5-9f5c-5913-bfca-df71ff2f4246
    uid: 5a7dd593-b6a8-5f06-88b3-fb8115f48859
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:31:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T12:31:00Z'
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
    creationTimestamp: '2026-04-21T12:30:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: wasp
    namespace: wasp
    uid: 4e4f98fc-1ea4-5820-bda1-4b1e28b285cc
  spec:
    clusterName: wasp
    installAttemptsLimit: 0
    installed: false
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:31:00Z'
      message: Install attempts limit reached
      reason: InstallAttemptsLimitReached
      status: 'True'
      type: ProvisionStopped
kind: List
