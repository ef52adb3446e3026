apiVersion: v1
items:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    creationTimestamp: '2020-07-02T01:30:00Z'
    finalizers:
    - gardener
    generation: 3
    labels:
      shoot.gardener.cloud/status: healthy
    name: docs
    namespace: garden-lab
    resourceVersion: '12473730'
    uid: 8e277772-bad7-4b14-a407-d854ac2f877f
  spec:
    cloudProfileName: aws
    hibernation:
      enabled: false
    kubernetes:
      version: 1.18.6
    provider:
      type: aws
      workers:
      - machine:
          type: m5.large
        maximum: 3
        minimum: 2
        name: main
    region: eu-west-1
    secretBindingName: lab-aws
    seedName: aws-eu1
  status:
    conditions:
    - lastTransitionTime: '2020-08-09T01:30:00Z'
      lastUpdateTime: '2020-08-09T01:30:00Z'
      message: API server /healthz endpoint responded with success status code.
      reason: HealthzRequestSucceeded
      status: 'True'
      type: APIServerAvailable
    - lastTransitionTime: '2020-08-09T01:30:00Z'
      lastUpdateTime: '2020-08-09T01:30:00Z'
      message: All control plane components are healthy.
      reason: ControlPlaneRunning
      status: 'True'
      type: ControlPlaneHealthy
    - lastTransitionTime: '2020-08-09T01:30:00Z'
      lastUpdateTime: '2020-08-09T01:30:00Z'
      message: All nodes are ready.
      reason: EveryNodeReady
      status: 'True'
      type: EveryNodeReady
    - lastTransitionTime: '2020-08-09T01:30:00Z'
      lastUpdateTime: '2020-08-09T01:30:00Z'
      message: All system components are healthy.
      reason: SystemComponentsRunning
      status: 'True'
      type: SystemComponentsHealthy
    hibernated: false
    lastOperation:
      description: Shoot cluster has been successfully reconciled.
      lastUpdateTime: '2020-08-10T18:50:00Z'
      progress: 100
      state: Succeeded
      type: Reconcile
    observedGeneration: 3
    seedName: aws-eu1
    technicalID: shoot--lab--docs
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    creationTimestamp: '2020-07-02T01:30:00Z'
    finalizers:
    - gardener
    generation: 3
    labels:
      shoot.gardener.cloud/status: unhealthy
    name: nightly
    namespace: garden-lab
    resourceVersion: '7004526'
    uid: 6263b146-7077-4445-9bcc-1ff1e5332b91
  spec:
    cloudProfileName: aws
    hibernation:
      enabled: true
    kubernetes:
      version: 1.18.6
    provider:
      type: aws
      workers:
      - machine:
          type: m5.large
        maximum: 3
        minimum: 2
        name: main
    region: eu-west-1
    secretBindingName: lab-aws
    seedName: aws-eu1
  status:
    conditions:
    - lastTransitionTime: '2020-08-09T01:30:00Z'
      lastUpdateTime: '2020-08-09T01:30:00Z'
      message: API server /healthz endpoint responded with success status code.
      reason: HealthzRequestSucceeded
      status: 'True'
      type: APIServerAvailable
    - lastTransitionTime: '2020-08-09T01:30:00Z'
      lastUpdateTime: '2020-08-09T01:30:00Z'
      message: All control plane components are healthy.
      reason: ControlPlaneRunning
      status: 'True'
      type: ControlPlaneHealthy
    - lastTransitionTime: '2020-08-09T01:30:00Z'
      lastUpdateTime: '2020-08-09T01:30:00Z'
      message: All nodes are ready.
      reason: EveryNodeReady
      status: 'True'
      type: EveryNodeReady
    - lastTransitionTime: '2020-08-09T01:30:00Z'
      lastUpdateTime: '2020-08-09T01:30:00Z'
      message: All system components are healthy.
      reason: SystemComponentsRunning
      status: 'True'
      type: SystemComponentsHealthy
    hibernated: false
    lastErrors:
    - description: 'task "Waiting until shoot worker nodes have been reconciled" failed: Error while waiting for Worker shoot--lab--nightly/nightly to become ready: extension encountered error during reconciliation: Error reconciling worker: Failed while waiting for all machine deployments to be ready: ''Waiting until all machines have been hibernated (2 still awake)...'''
      lastUpdateTime: '2020-08-11T01:28:00Z'
      taskID: Waiting until shoot worker nodes have been reconciled
    lastOperation:
      description: 'Flow "Shoot cluster reconciliation" encountered task errors: [task "Waiting until shoot worker nodes have been reconciled" failed: Error while waiting for Worker shoot--lab--nightly/nightly to become ready: extension encountered error during reconciliation: Error reconciling worker: Failed while waiting for all machine deployments to be ready: ''Waiting until all machines have been
        hibernated (2 still awake)...''] Operation will be retried.'
      lastUpdateTime: '2020-08-11T01:28:00Z'
      progress: 84
      state: Error
      type: Reconcile
    observedGeneration: 3
    retryCycleStartTime: '2020-08-10T20:00:00Z'
    seedName: aws-eu1
    technicalID: shoot--lab--nightly
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2020-08-08T01:30:00Z'
    generation: 1
    labels:
      app: gardenlet
    name: gardenlet
    namespace: garden
    resourceVersion: '5278275'
    uid: 0a08ed39-9458-4eea-aa6a-657b02aecb3b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gardenlet
    template:
      metadata:
        labels:
          app: gardenlet
      spec:
        containers:
        - image: europe-docker.pkg.dev/gardener-project/releases/gardener/gardenlet:v1.9.0
          name: gardenlet
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2020-08-08T02:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2020-08-08T01:30:00Z'
      message: ReplicaSet "gardenlet-pbfkwkkmtr" has successfully progressed.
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
    creationTimestamp: '2020-08-08T01:30:00Z'
    generation: 1
    name: gardenlet-pbfkwkkmtr
    namespace: garden
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: gardenlet
      uid: 0a08ed39-9458-4eea-aa6a-657b02aecb3b
    resourceVersion: '11431343'
    uid: 858ecb24-b778-4d0b-a5d7-e408deedd651
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gardenlet
        pod-template-hash: pbfkwkkmtr
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2020-01-24T01:30:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '12908337'
    uid: 27f7604d-a1bb-4ac0-9fad-9ebdfe3589f8
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-01-24T01:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2020-01-24T01:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2020-08-11T01:29:30Z'
      lastTransitionTime: '2020-01-24T01:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2020-08-08T01:30:00Z'
    labels:
      app: gardenlet
      pod-template-hash: pbfkwkkmtr
    name: gardenlet-pbfkwkkmtr-qqf2r
    namespace: garden
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gardenlet-pbfkwkkmtr
      uid: 858ecb24-b778-4d0b-a5d7-e408deedd651
    resourceVersion: '7054795'
    uid: 648eb3b3-427f-4815-8247-00bc5768b1f5
  spec:
    containers:
    - image: europe-docker.pkg.dev/gardener-project/releases/gardener/gardenlet:v1.9.0
      name: gardenlet
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2020-08-08T02:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2020-08-08T01:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: europe-docker.pkg.dev/gardener-project/releases/gardener/gardenlet:v1.9.0
      name: gardenlet
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2020-08-08T02:13:12Z'
    phase: Running
    startTime: '2020-08-08T01:30:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2020-08-08T01:30:00Z'
    generation: 1
    labels:
      app: gardener-extension-provider-aws
    name: gardener-extension-provider-aws
    namespace: extension-provider-aws-q9dgj
    resourceVersion: '5199843'
    uid: d7237983-c35d-4988-b6f4-ac50494a7652
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gardener-extension-provider-aws
    template:
      metadata:
        labels:
          app: gardener-extension-provider-aws
      spec:
        containers:
        - image: europe-docker.pkg.dev/gardener-project/releases/gardener/extensions/provider-aws:v1.14.0
          name: provider-aws
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2020-08-08T02:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2020-08-08T01:30:00Z'
      message: ReplicaSet "gardener-extension-provider-aws-wzz94w2c5f" has successfully progressed.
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
    creationTimestamp: '2020-08-08T01:30:00Z'
    generation: 1
    name: gardener-extension-provider-aws-wzz94w2c5f
    namespace: extension-provider-aws-q9dgj
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: gardener-extension-provider-aws
      uid: d7237983-c35d-4988-b6f4-ac50494a7652
    resourceVersion: '3656150'
    uid: d5e9dd60-214d-4dd6-9d28-4bc18335bd5b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gardener-extension-provider-aws
        pod-template-hash: wzz94w2c5f
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2020-08-08T01:30:00Z'
    labels:
      app: gardener-extension-provider-aws
      pod-template-hash: wzz94w2c5f
    name: gardener-extension-provider-aws-wzz94w2c5f-2v796
    namespace: extension-provider-aws-q9dgj
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gardener-extension-provider-aws-wzz94w2c5f
      uid: d5e9dd60-214d-4dd6-9d28-4bc18335bd5b
    resourceVersion: '15680293'
    uid: 8f6fda6d-07f9-4bda-a702-0ba1093216ff
  spec:
    containers:
    - image: europe-docker.pkg.dev/gardener-project/releases/gardener/extensions/provider-aws:v1.14.0
      name: provider-aws
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2020-08-08T02:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2020-08-08T01:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: europe-docker.pkg.dev/gardener-project/releases/gardener/extensions/provider-aws:v1.14.0
      name: provider-aws
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2020-08-08T02:13:12Z'
    phase: Running
    startTime: '2020-08-08T01:30:00Z'
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Worker
  metadata:
    creationTimestamp: '2020-07-02T01:30:00Z'
    finalizers:
    - extensions.gardener.cloud/worker
    generation: 1
    name: nightly
    namespace: shoot--lab--nightly
    resourceVersion: '15167783'
    uid: d1b48587-7826-4916-adb0-8aa52466627b
  spec:
    region: eu-west-1
    secretRef:
      name: cloudprovider
      namespace: shoot--lab--nightly
    type: aws
  status:
    lastError:
      description: 'Error reconciling worker: Failed while waiting for all machine deployments to be ready: ''Waiting until all machines have been hibernated (2 still awake)...'''
      lastUpdateTime: '2020-08-11T01:27:00Z'
    lastOperation:
      description: 'Error reconciling worker: Failed while waiting for all machine deployments to be ready: ''Waiting until all machines have been hibernated (2 still awake)...'''
      lastUpdateTime: '2020-08-11T01:27:00Z'
      progress: 50
      state: Error
      type: Reconcile
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2020-08-08T01:30:00Z'
    generation: 1
    labels:
      app: machine-controller-manager
    name: machine-controller-manager
    namespace: shoot--lab--nightly
    resourceVersion: '13658963'
    uid: f97a17a4-c9c3-4667-af8a-b7c93f3b8045
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-controller-manager
    template:
      metadata:
        labels:
          app: machine-controller-manager
      spec:
        containers:
        - image: europe-docker.pkg.dev/gardener-project/releases/gardener/machine-controller-manager:v0.33.0
          name: aws-machine-controller-manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2020-08-08T02:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2020-08-08T01:30:00Z'
      message: ReplicaSet "machine-controller-manager-wp59pnp6q6" has successfully progressed.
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
    creationTimestamp: '2020-08-08T01:30:00Z'
    generation: 1
    name: machine-controller-manager-wp59pnp6q6
    namespace: shoot--lab--nightly
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-controller-manager
      uid: f97a17a4-c9c3-4667-af8a-b7c93f3b8045
    resourceVersion: '7368243'
    uid: eb3082ec-ad6a-40c4-918b-db3ea967dd95
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-controller-manager
        pod-template-hash: wp59pnp6q6
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2020-08-08T01:30:00Z'
    labels:
      app: machine-controller-manager
      pod-template-hash: wp59pnp6q6
    name: machine-controller-manager-wp59pnp6q6-624mc
    namespace: shoot--lab--nightly
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-controller-manager-wp59pnp6q6
      uid: eb3082ec-ad6a-40c4-918b-db3ea967dd95
    resourceVersion: '9793221'
    uid: b34f052f-2e2e-411a-8689-a2ef9065c667
  spec:
    containers:
    - image: europe-docker.pkg.dev/gardener-project/releases/gardener/machine-controller-manager:v0.33.0
      name: aws-machine-controller-manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2020-08-08T02:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2020-08-08T01:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: europe-docker.pkg.dev/gardener-project/releases/gardener/machine-controller-manager:v0.33.0
      name: aws-machine-controller-manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2020-08-08T02:13:12Z'
    phase: Running
    startTime: '2020-08-08T01:30:00Z'
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2020-07-02T01:30:00Z'
    finalizers:
    - machine.sapcloud.io/machine-controller-manager
    generation: 1
    name: shoot--lab--nightly-main-z1
    namespace: shoot--lab--nightly
    resourceVersion: '1261148'
    uid: fd7b86c1-1dec-4850-b356-a2b403304f10
  spec:
    replicas: 0
  status:
    failedMachines:
    - lastOperation:
        description: "AuthFailure: AWS was not able to validate the provided access credentials\n\tstatus code: 401, request id: 27d7bf3a-deb8-4505-8355-a1724f261783"
        lastUpdateTime: '2020-08-11T01:29:00Z'
        state: Failed
        type: Delete
      name: shoot--lab--nightly-main-z1-27d7b-ptd5b
      ownerRef: shoot--lab--nightly-main-z1-27d7b
    - lastOperation:
        description: "AuthFailure: AWS was not able to validate the provided access credentials\n\tstatus code: 401, request id: 27d7bf3a-deb8-4505-8355-a1724f261783"
        lastUpdateTime: '2020-08-11T01:29:00Z'
        state: Failed
        type: Delete
      name: shoot--lab--nightly-main-z1-27d7b-q9dgj
      ownerRef: shoot--lab--nightly-main-z1-27d7b
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineSet
  metadata:
    creationTimestamp: '2020-07-02T01:30:00Z'
    finalizers:
    - machine.sapcloud.io/machine-controller-manager
    generation: 1
    name: shoot--lab--nightly-main-z1-27d7b
    namespace: shoot--lab--nightly
    ownerReferences:
    - apiVersion: machine.sapcloud.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: shoot--lab--nightly-main-z1
      uid: fd7b86c1-1dec-4850-b356-a2b403304f10
    resourceVersion: '8616721'
    uid: 072a41a5-7963-419a-9d78-f24122a71339
  spec:
    replicas: 0
  status:
    replicas: 2
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: Machine
  metadata:
    creationTimestamp: '2020-08-02T01:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2020-08-10T20:04:00Z'
    finalizers:
    - machine.sapcloud.io/machine-controller-manager
    generation: 1
    name: shoot--lab--nightly-main-z1-27d7b-ptd5b
    namespace: shoot--lab--nightly
    ownerReferences:
    - apiVersion: machine.sapcloud.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: shoot--lab--nightly-main-z1-27d7b
      uid: 072a41a5-7963-419a-9d78-f24122a71339
    resourceVersion: '14277816'
    uid: 6f13ac72-6a48-41bf-8064-b28bc6c14fb5
  spec:
    providerID: aws:///eu-west-1/i-0e345a482f3aaee09
  status:
    currentStatus:
      lastUpdateTime: '2020-08-10T20:04:00Z'
      phase: Terminating
    lastOperation:
      description: "AuthFailure: AWS was not able to validate the provided access credentials\n\tstatus code: 401, request id: 27d7bf3a-deb8-4505-8355-a1724f261783"
      lastUpdateTime: '2020-08-11T01:29:00Z'
      state: Failed
      type: Delete
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: Machine
  metadata:
    creationTimestamp: '2020-08-02T01:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2020-08-10T20:04:00Z'
    finalizers:
    - machine.sapcloud.io/machine-controller-manager
    generation: 1
    name: shoot--lab--nightly-main-z1-27d7b-q9dgj
    namespace: shoot--lab--nightly
    ownerReferences:
    - apiVersion: machine.sapcloud.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: shoot--lab--nightly-main-z1-27d7b
      uid: 072a41a5-7963-419a-9d78-f24122a71339
    resourceVersion: '11009060'
    uid: c274a076-848f-422c-a230-50d26a6a2750
  spec:
    providerID: aws:///eu-west-1/i-027d7bf3adeb84505
  status:
    currentStatus:
      lastUpdateTime: '2020-08-10T20:04:00Z'
      phase: Terminating
    lastOperation:
      description: "AuthFailure: AWS was not able to validate the provided access credentials\n\tstatus code: 401, request id: 27d7bf3a-deb8-4505-8355-a1724f261783"
      lastUpdateTime: '2020-08-11T01:29:00Z'
      state: Failed
      type: Delete
kind: List
