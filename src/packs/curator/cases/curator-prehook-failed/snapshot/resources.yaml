apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-03-17T08:40:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: dunnock
    namespace: clusters
    uid: 7a30fa15-bb1e-46d3-9e9e-1ce6efcbd0b3
  spec:
    infraID: dunnock-wpmfw
    pausedUntil: 'true'
    platform:
      type: Agent
    pullSecret:
      name: dunnock-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:40:00Z'
      message: Reconciliation paused until field removed
      reason: ReconciliationPaused
      status: 'False'
      type: ReconciliationActive
    - lastTransitionTime: '2026-03-17T08:40:00Z'
      reason: WaitingForAvailable
      status: 'False'
      type: Available
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: operator
      name: operator
    name: operator
    namespace: hypershift
    uid: cc7d028b-4449-4dd6-8a24-8f3bf227ded1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
    template:
      metadata:
        labels:
          app: operator
          name: operator
      spec:
        containers:
        - image: registry.corp.example/mirror/operator:v1
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "operator-bdr9n9ztl" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: operator
      name: operator
      pod-template-hash: bdr9n9ztl
    name: operator-bdr9n9ztl
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: cc7d028b-4449-4dd6-8a24-8f3bf227ded1
    uid: 29856141-be14-4ad5-9e79-60532393a602
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
        pod-template-hash: bdr9n9ztl
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: operator
      name: operator
      pod-template-hash: bdr9n9ztl
    name: operator-bdr9n9ztl-5snw2
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-bdr9n9ztl
      uid: 29856141-be14-4ad5-9e79-60532393a602
    uid: 3594d6bf-90df-4c51-a6b1-5dab269b287f
  spec:
    containers:
    - image: registry.corp.example/mirror/operator:v1
      name: operator
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/operator:v1
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: tower.ansible.com/v1alpha1
  kind: AnsibleJob
  metadata:
    annotations:
      jobtype: prehook
    creationTimestamp: '2026-03-17T08:41:00Z'
    generation: 1
    name: prehookjob-z5n9c
    namespace: clusters
    uid: 285aa17a-aabe-4354-b008-bf8fa735e5f0
  spec:
    job_template_name: reserve-addresses
    tower_auth_secret: tower
  status:
    ansibleJobResult:
      failed: true
      status: error
      url: https://tower.corp.example/#/jobs/812
    conditions:
    - lastTransitionTime: '2026-03-17T08:41:00Z'
      message: Awaiting next reconciliation
      reason: Successful
      status: 'True'
      type: Running
- apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: ClusterCurator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: dunnock
    namespace: clusters
    uid: 9b17a3e4-b33d-4caf-95f6-27aa989fba14
  spec:
    install:
      prehook:
      - name: reserve-addresses
      towerAuthSecret: tower
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:44:00Z'
      message: 'curator-job-b2v6k DesiredCuration: install Failed - AnsibleJob clusters/prehookjob-z5n9c exited with an error'
      reason: Job_failed
      status: 'True'
      type: clustercurator-job
    - lastTransitionTime: '2026-03-17T08:44:00Z'
      message: AnsibleJob clusters/prehookjob-z5n9c exited with an error
      reason: Job_failed
      status: 'True'
      type: prehook-ansiblejob
    - lastTransitionTime: '2026-03-17T08:41:00Z'
      message: prehookjob-z5n9c
      reason: Job_has_finished
      status: 'False'
      type: current-ansiblejob
kind: List
