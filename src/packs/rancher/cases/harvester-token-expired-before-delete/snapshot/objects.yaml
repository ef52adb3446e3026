apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-15T17:20:00Z'
    generation: 1
    labels:
      app: rancher
    name: rancher
    namespace: cattle-system
    resourceVersion: '4270359'
    uid: 35669d26-45f4-4e45-a442-d5b15a103cd1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rancher
    template:
      metadata:
        labels:
          app: rancher
      spec:
        containers:
        - image: rancher/rancher:v2.8.5
          name: rancher
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-07-15T18:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-07-15T17:20:00Z'
      message: ReplicaSet "rancher-d7hd4x9v84" has successfully progressed.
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
    creationTimestamp: '2024-07-15T17:20:00Z'
    generation: 1
    name: rancher-d7hd4x9v84
    namespace: cattle-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: rancher
      uid: 35669d26-45f4-4e45-a442-d5b15a103cd1
    resourceVersion: '1921544'
    uid: d7ac655e-bd2b-46c8-a8ea-40ad3d724a17
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rancher
        pod-template-hash: d7hd4x9v84
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2023-12-31T17:20:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '8064805'
    uid: 37929796-7b13-49ae-b64d-0f814652ccb1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-12-31T17:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2023-12-31T17:20:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-07-18T17:19:30Z'
      lastTransitionTime: '2023-12-31T17:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-07-15T17:20:00Z'
    labels:
      app: rancher
      pod-template-hash: d7hd4x9v84
    name: rancher-d7hd4x9v84-qlq25
    namespace: cattle-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: rancher-d7hd4x9v84
      uid: d7ac655e-bd2b-46c8-a8ea-40ad3d724a17
    resourceVersion: '6702996'
    uid: e8a306c4-1f69-4f19-a3f2-82e6cb9f5b54
  spec:
    containers:
    - image: rancher/rancher:v2.8.5
      name: rancher
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-07-15T18:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-07-15T17:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: rancher/rancher:v2.8.5
      name: rancher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-07-15T18:03:12Z'
    phase: Running
    startTime: '2024-07-15T17:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-15T17:20:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: cattle-provisioning-capi-system
    resourceVersion: '1732865'
    uid: eb4b0298-5286-4c1e-bbf3-031ba71e4580
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
    template:
      metadata:
        labels:
          app: capi-controller-manager
          cluster.x-k8s.io/provider: cluster-api
      spec:
        containers:
        - image: rancher/mirrored-cluster-api-controller:v1.4.4
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-07-15T18:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-07-15T17:20:00Z'
      message: ReplicaSet "capi-controller-manager-b4kgjxwz9m" has successfully progressed.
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
    creationTimestamp: '2024-07-15T17:20:00Z'
    generation: 1
    name: capi-controller-manager-b4kgjxwz9m
    namespace: cattle-provisioning-capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: eb4b0298-5286-4c1e-bbf3-031ba71e4580
    resourceVersion: '2698319'
    uid: cd2a5476-0962-465a-a1dd-30ecaa56578d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: b4kgjxwz9m
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-07-15T17:20:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: b4kgjxwz9m
    name: capi-controller-manager-b4kgjxwz9m-bcfn6
    namespace: cattle-provisioning-capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-b4kgjxwz9m
      uid: cd2a5476-0962-465a-a1dd-30ecaa56578d
    resourceVersion: '3633464'
    uid: 5d9345fe-ecbd-4b53-b3ea-042f976b7535
  spec:
    containers:
    - image: rancher/mirrored-cluster-api-controller:v1.4.4
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-07-15T18:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-07-15T17:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: rancher/mirrored-cluster-api-controller:v1.4.4
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-07-15T18:03:12Z'
    phase: Running
    startTime: '2024-07-15T17:20:00Z'
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-03-10T17:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-07-18T14:10:00Z'
    finalizers:
    - wrangler.cattle.io/provisioning-cluster-remove
    - wrangler.cattle.io/rke-cluster-remove
    generation: 1
    name: oldlab
    namespace: fleet-default
    resourceVersion: '5416571'
    uid: 0f9e5649-9af9-46f8-80e3-d993b251eae1
  spec:
    kubernetesVersion: v1.28.9+rke2r1
    rkeConfig:
      upgradeStrategy:
        controlPlaneConcurrency: '1'
        workerConcurrency: '1'
  status:
    clusterName: c-m-n67vmlr9
    conditions:
    - lastUpdateTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: Created
    - lastUpdateTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: RKECluster
    - lastUpdateTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: Provisioned
    - lastUpdateTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: Updated
    - lastUpdateTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: Ready
    - lastUpdateTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: Connected
    - lastUpdateTime: '2024-07-18T14:10:00Z'
      message: waiting for machine [fleet-default/oldlab-pool1-fd32f0cd-m6lsg] to delete
      reason: Waiting
      status: Unknown
      type: Removed
    observedGeneration: 1
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-03-10T17:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-07-18T14:10:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: oldlab
    namespace: fleet-default
    ownerReferences:
    - apiVersion: provisioning.cattle.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: oldlab
      uid: 0f9e5649-9af9-46f8-80e3-d993b251eae1
    resourceVersion: '5416571'
    uid: 684e235d-acf9-40a0-b19b-dd220064b58b
  spec:
    controlPlaneRef:
      apiVersion: rke.cattle.io/v1
      kind: RKEControlPlane
      name: oldlab
      namespace: fleet-default
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: RKECluster
      name: oldlab
      namespace: fleet-default
  status:
    conditions:
    - lastTransitionTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Deleting
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata:
    creationTimestamp: '2024-03-10T17:20:00Z'
    finalizers:
    - wrangler.cattle.io/rke-control-plane-remove
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oldlab
    name: oldlab
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: oldlab
      uid: 684e235d-acf9-40a0-b19b-dd220064b58b
    resourceVersion: '8133222'
    uid: 0593d574-be72-4f3a-9ca2-539c9953a8b6
  spec:
    clusterName: oldlab
    kubernetesVersion: v1.28.9+rke2r1
  status:
    agentConnected: true
    conditions:
    - lastUpdateTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: Provisioned
    - lastUpdateTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: Ready
    - lastUpdateTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: Reconciled
    initialized: true
    observedGeneration: 1
    ready: true
- apiVersion: rke.cattle.io/v1
  kind: RKECluster
  metadata:
    creationTimestamp: '2024-03-10T17:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oldlab
    name: oldlab
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: oldlab
      uid: 684e235d-acf9-40a0-b19b-dd220064b58b
    resourceVersion: '13085699'
    uid: d7b1afec-10a6-4487-b39c-aba14a97c041
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-03-10T17:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-07-18T14:11:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oldlab
      cluster.x-k8s.io/control-plane: 'true'
      rke.cattle.io/etcd-role: 'true'
      rke.cattle.io/worker-role: 'true'
    name: oldlab-pool1-fd32f0cd-m6lsg
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: oldlab
      uid: 684e235d-acf9-40a0-b19b-dd220064b58b
    resourceVersion: '9435631'
    uid: d255e8b0-5270-442f-835d-132d72cabd76
  spec:
    bootstrap:
      dataSecretName: oldlab-pool1-fd32f0cd-m6lsg-machine-bootstrap
    clusterName: oldlab
    infrastructureRef:
      apiVersion: rke-machine.cattle.io/v1
      kind: HarvesterMachine
      name: oldlab-pool1-fd32f0cd-m6lsg
      namespace: fleet-default
    providerID: rke2://oldlab-pool1-fd32f0cd-m6lsg
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-07-18T14:20:28Z'
      message: 'failed deleting server [fleet-default/oldlab-pool1-fd32f0cd-m6lsg] of kind (HarvesterMachine) for machine oldlab-pool1-fd32f0cd-m6lsg in infrastructure provider: DeleteError: About to remove oldlab-pool1-fd32f0cd-m6lsg

        WARNING: This action will delete both local reference and remote instance.

        Error removing host "oldlab-pool1-fd32f0cd-m6lsg": the server has asked for the client to provide credentials (get virtualmachines.kubevirt.io oldlab-pool1-fd32f0cd-m6lsg)'
      reason: DeleteError
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-07-18T14:20:28Z'
      message: 'failed deleting server [fleet-default/oldlab-pool1-fd32f0cd-m6lsg] of kind (HarvesterMachine) for machine oldlab-pool1-fd32f0cd-m6lsg in infrastructure provider: DeleteError: About to remove oldlab-pool1-fd32f0cd-m6lsg

        WARNING: This action will delete both local reference and remote instance.

        Error removing host "oldlab-pool1-fd32f0cd-m6lsg": the server has asked for the client to provide credentials (get virtualmachines.kubevirt.io oldlab-pool1-fd32f0cd-m6lsg)'
      reason: DeleteError
      severity: Error
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2024-07-18T14:11:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: NodeHealthy
    - lastTransitionTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: PlanApplied
    - lastTransitionTime: '2024-03-23T17:20:00Z'
      status: 'True'
      type: Reconciled
    - lastTransitionTime: '2024-07-18T14:11:00Z'
      status: 'True'
      type: PreDrainDeleteHookSucceeded
    - lastTransitionTime: '2024-07-18T14:11:00Z'
      status: 'True'
      type: PreTerminateDeleteHookSucceeded
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: oldlab-0
    phase: Deleting
- apiVersion: rke-machine.cattle.io/v1
  kind: HarvesterMachine
  metadata:
    creationTimestamp: '2024-03-10T17:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-07-18T14:20:28Z'
    finalizers:
    - wrangler.cattle.io/machine-provision-remove
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: oldlab
    name: oldlab-pool1-fd32f0cd-m6lsg
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: oldlab-pool1-fd32f0cd-m6lsg
      uid: d255e8b0-5270-442f-835d-132d72cabd76
    resourceVersion: '4421609'
    uid: 4ac0832d-35c8-4a85-83ba-a5045ac7922f
  spec:
    providerID: rke2://oldlab-pool1-fd32f0cd-m6lsg
  status:
    cloudCredentialSecretName: cattle-global-data:cc-nrpdp
    conditions:
    - lastUpdateTime: '2024-03-11T17:20:00Z'
      status: 'True'
      type: CreateJob
    - lastUpdateTime: '2024-07-18T14:13:00Z'
      message: 'failed deleting server [fleet-default/oldlab-pool1-fd32f0cd-m6lsg] of kind (HarvesterMachine) for machine oldlab-pool1-fd32f0cd-m6lsg in infrastructure provider: DeleteError: About to remove oldlab-pool1-fd32f0cd-m6lsg

        WARNING: This action will delete both local reference and remote instance.

        Error removing host "oldlab-pool1-fd32f0cd-m6lsg": the server has asked for the client to provide credentials (get virtualmachines.kubevirt.io oldlab-pool1-fd32f0cd-m6lsg)'
      reason: DeleteError
      status: 'False'
      type: Ready
    - lastUpdateTime: '2024-07-18T14:13:00Z'
      message: 'failed deleting server [fleet-default/oldlab-pool1-fd32f0cd-m6lsg] of kind (HarvesterMachine) for machine oldlab-pool1-fd32f0cd-m6lsg in infrastructure provider: DeleteError: About to remove oldlab-pool1-fd32f0cd-m6lsg

        WARNING: This action will delete both local reference and remote instance.

        Error removing host "oldlab-pool1-fd32f0cd-m6lsg": the server has asked for the client to provide credentials (get virtualmachines.kubevirt.io oldlab-pool1-fd32f0cd-m6lsg)'
      reason: DeleteError
      status: 'False'
      type: DeleteJob
    failureMessage: 'About to remove oldlab-pool1-fd32f0cd-m6lsg

      WARNING: This action will delete both local reference and remote instance.

      Error removing host "oldlab-pool1-fd32f0cd-m6lsg": the server has asked for the client to provide credentials (get virtualmachines.kubevirt.io oldlab-pool1-fd32f0cd-m6lsg)'
    failureReason: DeleteError
    jobName: oldlab-pool1-fd32f0cd-m6lsg-machine-provision
    ready: true
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2024-07-18T14:12:00Z'
    generation: 1
    name: oldlab-pool1-fd32f0cd-m6lsg-machine-provision
    namespace: fleet-default
    ownerReferences:
    - apiVersion: rke-machine.cattle.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: HarvesterMachine
      name: oldlab-pool1-fd32f0cd-m6lsg
      uid: 4ac0832d-35c8-4a85-83ba-a5045ac7922f
    resourceVersion: '7364005'
    uid: 5d30c1c4-41de-4a6a-a91d-9e24c36ad93d
  spec:
    backoffLimit: 0
  status:
    conditions:
    - lastTransitionTime: '2024-07-18T14:13:00Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    startTime: '2024-07-18T14:12:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-07-18T14:12:00Z'
    labels:
      job-name: oldlab-pool1-fd32f0cd-m6lsg-machine-provision
    name: oldlab-pool1-fd32f0cd-m6lsg-machine-provision-kwdcm
    namespace: fleet-default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: oldlab-pool1-fd32f0cd-m6lsg-machine-provision
      uid: 5d30c1c4-41de-4a6a-a91d-9e24c36ad93d
    resourceVersion: '14983226'
    uid: a648b428-c7a5-481f-a428-7a2b0d8e63b3
  spec:
    containers:
    - image: rancher/machine:v0.15.0-rancher112
      name: machine
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-07-18T14:13:00Z'
      message: 'containers with unready status: [machine]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-07-18T14:12:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: rancher/machine:v0.15.0-rancher112
      name: machine
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 1
          finishedAt: '2024-07-18T14:12:48Z'
          message: 'About to remove oldlab-pool1-fd32f0cd-m6lsg

            WARNING: This action will delete both local reference and remote instance.

            Error removing host "oldlab-pool1-fd32f0cd-m6lsg": the server has asked for the client to provide credentials (get virtualmachines.kubevirt.io oldlab-pool1-fd32f0cd-m6lsg)'
          reason: Error
          startedAt: '2024-07-18T14:12:12Z'
    phase: Failed
    startTime: '2024-07-18T14:12:00Z'
kind: List
