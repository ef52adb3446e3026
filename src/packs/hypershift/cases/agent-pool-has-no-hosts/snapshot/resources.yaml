apiVersion: v1
items:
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
    uid: 855f40f8-2a27-41f6-be7d-5e641d9b3718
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
      message: ReplicaSet "operator-pnlwqx8nk" has successfully progressed.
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
      pod-template-hash: pnlwqx8nk
    name: operator-pnlwqx8nk
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: 855f40f8-2a27-41f6-be7d-5e641d9b3718
    uid: aa83a7b0-395c-41ad-947d-5636b89df746
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
        pod-template-hash: pnlwqx8nk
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
      pod-template-hash: pnlwqx8nk
    name: operator-pnlwqx8nk-vns7b
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-pnlwqx8nk
      uid: aa83a7b0-395c-41ad-947d-5636b89df746
    uid: 44a784e1-d94c-4b9d-a77b-25745643e350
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
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-03-17T08:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: forge
    namespace: clusters
    uid: 83ac2c5c-5fa9-4d6f-98d6-c31cc0a33201
  spec:
    infraID: forge-9nfn4
    platform:
      type: Agent
    pullSecret:
      name: forge-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-17T08:25:00Z'
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-03-17T08:25:00Z'
      message: 'Unable to apply 4.19.9: some cluster operators are not available'
      reason: ClusterOperatorsNotAvailable
      status: 'True'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-03-17T08:25:00Z'
      message: Cluster operators console, dns, image-registry, ingress, monitoring are not available
      reason: ClusterOperatorsNotAvailable
      status: 'False'
      type: ClusterVersionSucceeding
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
        version: 4.19.9
      history:
      - completionTime: null
        image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
        startedTime: '2026-03-17T08:20:00Z'
        state: Partial
        version: 4.19.9
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-forge
    name: clusters-forge
    uid: b0eb63bf-18fa-4dca-886b-2a981c76a2dc
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/forge
    creationTimestamp: '2026-03-17T08:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: forge
    namespace: clusters-forge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: forge-9nfn4
      uid: 3b2c919f-997a-43a6-8c14-d43d5196a48a
    uid: 48b9f614-a6bc-41a8-88a8-c928b2a38bdd
  spec:
    infraID: forge-9nfn4
    platform:
      type: Agent
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    initialized: true
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AgentCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
      hypershift.openshift.io/cluster: clusters/forge
    creationTimestamp: '2026-03-17T08:20:00Z'
    generation: 1
    name: forge
    namespace: clusters-forge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: forge-9nfn4
      uid: 3b2c919f-997a-43a6-8c14-d43d5196a48a
    uid: f8864e54-9646-4797-bb45-5a850ab21dba
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/forge
    creationTimestamp: '2026-03-17T08:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: forge-9nfn4
    namespace: clusters-forge
    uid: 3b2c919f-997a-43a6-8c14-d43d5196a48a
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: forge
      namespace: clusters-forge
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AgentCluster
      name: forge
      namespace: clusters-forge
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-03-17T08:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: forge-a
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: forge
      uid: 83ac2c5c-5fa9-4d6f-98d6-c31cc0a33201
    uid: 5979ba40-7cb0-472d-a0a3-ab12cd83b662
  spec:
    clusterName: forge
    management:
      upgradeType: Replace
    platform:
      type: Agent
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ReachedIgnitionEndpoint
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidGeneratedPayload
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidMachineConfig
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'False'
      type: UpdatingVersion
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'False'
      type: UpdatingConfig
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'False'
      type: AutoscalingEnabled
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      reason: AsExpected
      status: 'False'
      type: AutorepairEnabled
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      message: '1 of 1 machines are not ready

        Machine forge-a-jn8lf-lh55g: NoSuitableAgents

        '
      reason: NoSuitableAgents
      status: 'False'
      type: AllMachinesReady
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      message: 'Machine forge-a-jn8lf-lh55g: WaitingForNodeRef

        '
      reason: WaitingForNodeRef
      status: 'False'
      type: AllNodesHealthy
    replicas: 0
    version: 4.19.9
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/forge-a
    creationTimestamp: '2026-03-17T08:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: forge-9nfn4
    name: forge-a
    namespace: clusters-forge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: forge-9nfn4
      uid: 3b2c919f-997a-43a6-8c14-d43d5196a48a
    uid: cc910b99-8978-4d34-96e3-d502a7648581
  spec:
    clusterName: forge-9nfn4
    replicas: 1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/forge-a
    creationTimestamp: '2026-03-17T08:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: forge-9nfn4
      cluster.x-k8s.io/deployment-name: forge-a
    name: forge-a-jn8lf
    namespace: clusters-forge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: forge-a
      uid: cc910b99-8978-4d34-96e3-d502a7648581
    uid: 06008286-2a11-484c-838a-2f17c2a57cc8
  spec:
    clusterName: forge-9nfn4
    replicas: 1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    updatedReplicas: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AgentMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/forge-a
    creationTimestamp: '2026-03-17T08:20:00Z'
    finalizers:
    - agentmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: forge-9nfn4
      cluster.x-k8s.io/deployment-name: forge-a
      cluster.x-k8s.io/set-name: forge-a-jn8lf
    name: forge-a-jn8lf-lh55g
    namespace: clusters-forge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: forge-a-jn8lf-lh55g
      uid: adc7a97f-87d7-47cf-96b5-dec8079ac232
    uid: 20dfa041-1e5b-459c-9707-53d60e40ed6f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      reason: NoSuitableAgents
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      reason: NoSuitableAgents
      severity: Warning
      status: 'False'
      type: AgentReserved
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      message: Agent not yet reserved
      reason: AgentNotYetFound
      severity: Info
      status: 'False'
      type: AgentSpecSynced
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/forge-a
    creationTimestamp: '2026-03-17T08:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: forge-9nfn4
      cluster.x-k8s.io/deployment-name: forge-a
      cluster.x-k8s.io/set-name: forge-a-jn8lf
    name: forge-a-jn8lf-lh55g
    namespace: clusters-forge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: forge-a-jn8lf
      uid: 06008286-2a11-484c-838a-2f17c2a57cc8
    uid: adc7a97f-87d7-47cf-96b5-dec8079ac232
  spec:
    bootstrap:
      dataSecretName: forge-a-jn8lf-lh55g
    clusterName: forge-9nfn4
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AgentMachine
      name: forge-a-jn8lf-lh55g
      namespace: clusters-forge
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      message: 1 of 2 completed
      reason: NoSuitableAgents
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      reason: NoSuitableAgents
      severity: Warning
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T08:30:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T08:20:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-forge
    uid: ded361b4-e0f2-4d79-8c62-5f4452c3a9a4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
    template:
      metadata:
        labels:
          app: control-plane-operator
      spec:
        containers:
        - image: registry.corp.example/mirror/control-plane-operator:v1
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      message: ReplicaSet "control-plane-operator-d5zhr778x" has successfully progressed.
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
    creationTimestamp: '2026-03-17T08:20:00Z'
    generation: 1
    labels:
      app: control-plane-operator
      pod-template-hash: d5zhr778x
    name: control-plane-operator-d5zhr778x
    namespace: clusters-forge
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: ded361b4-e0f2-4d79-8c62-5f4452c3a9a4
    uid: 4e203e17-672d-461f-8f67-d92329e6cf75
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: d5zhr778x
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T08:20:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: d5zhr778x
    name: control-plane-operator-d5zhr778x-qhkr7
    namespace: clusters-forge
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-d5zhr778x
      uid: 4e203e17-672d-461f-8f67-d92329e6cf75
    uid: 69416492-4414-46eb-bd84-a166b0bd02d7
  spec:
    containers:
    - image: registry.corp.example/mirror/control-plane-operator:v1
      name: control-plane-operator
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/control-plane-operator:v1
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T08:20:00Z'
    phase: Running
    startTime: '2026-03-17T08:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T08:20:00Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
    name: capi-provider
    namespace: clusters-forge
    uid: 8eecc9e2-654b-4116-a8b3-97b545cd02d2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider-controller-manager
        control-plane: capi-provider-controller-manager
    template:
      metadata:
        labels:
          app: capi-provider-controller-manager
          control-plane: capi-provider-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      message: ReplicaSet "capi-provider-6drqmqnxr" has successfully progressed.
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
    creationTimestamp: '2026-03-17T08:20:00Z'
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
      pod-template-hash: 6drqmqnxr
    name: capi-provider-6drqmqnxr
    namespace: clusters-forge
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 8eecc9e2-654b-4116-a8b3-97b545cd02d2
    uid: dc363170-70e8-4fe7-b5f1-903fc1fa582f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider-controller-manager
        control-plane: capi-provider-controller-manager
        pod-template-hash: 6drqmqnxr
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T08:20:00Z'
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
      pod-template-hash: 6drqmqnxr
    name: capi-provider-6drqmqnxr-8mb9s
    namespace: clusters-forge
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-6drqmqnxr
      uid: dc363170-70e8-4fe7-b5f1-903fc1fa582f
    uid: cae14d8f-4cf2-47ad-916d-b0e0296ae5ff
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T08:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T08:20:00Z'
    phase: Running
    startTime: '2026-03-17T08:20:00Z'
- apiVersion: agent-install.openshift.io/v1beta1
  kind: Agent
  metadata:
    creationTimestamp: '2026-03-17T08:10:00Z'
    generation: 1
    name: 7c1e0f52-3b1d-4c55-9d1e-0a2b3c4d5e6f
    namespace: hardware
    uid: 67b7141d-e781-48e7-8f38-c4dfea2abae8
  spec:
    approved: false
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      reason: AgentIsConnected
      status: 'True'
      type: Connected
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      message: The agent is not approved
      reason: AgentIsNotApproved
      status: 'False'
      type: RequirementsMet
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      message: The agent is not bound to any cluster deployment
      reason: Unbound
      status: 'False'
      type: Bound
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      reason: InstallationNotStarted
      status: 'False'
      type: Installed
kind: List
