apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-11-06T20:10:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '6456567'
    uid: 7f18a953-9861-4370-8ae7-d2844e6cb657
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
        - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-02-01T21:36:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-01T20:10:00Z'
      message: ReplicaSet "capi-controller-manager-plz7n4g9xz" has successfully progressed.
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
    creationTimestamp: '2025-02-01T20:10:00Z'
    generation: 1
    name: capi-controller-manager-plz7n4g9xz
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 7f18a953-9861-4370-8ae7-d2844e6cb657
    resourceVersion: '10701646'
    uid: be19fceb-c603-4bcf-becc-e29576de0b97
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: plz7n4g9xz
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-07-19T20:10:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '5617538'
    uid: 439bebe2-fba8-49d0-b531-9aeb22009350
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-07-19T20:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-07-19T20:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-02-04T20:09:30Z'
      lastTransitionTime: '2024-07-19T20:10:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-01T20:10:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: plz7n4g9xz
    name: capi-controller-manager-plz7n4g9xz-6mcxb
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-plz7n4g9xz
      uid: be19fceb-c603-4bcf-becc-e29576de0b97
    resourceVersion: '2656682'
    uid: ef2bf93a-6924-4230-8e18-e2a8f8295776
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-02-01T21:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-02-01T20:10:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-02-01T20:53:12Z'
    phase: Running
    startTime: '2025-02-01T20:10:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-11-06T20:10:00Z'
    generation: 1
    labels:
      app: capa-controller-manager
      cluster.x-k8s.io/provider: infrastructure-aws
    name: capa-controller-manager
    namespace: capa-system
    resourceVersion: '16025794'
    uid: 003d667f-ce4a-41b0-8e74-2253e32124cf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
    template:
      metadata:
        labels:
          app: capa-controller-manager
          cluster.x-k8s.io/provider: infrastructure-aws
      spec:
        containers:
        - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-02-01T21:36:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-01T20:10:00Z'
      message: ReplicaSet "capa-controller-manager-fdvtmfs9p9" has successfully progressed.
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
    creationTimestamp: '2025-02-01T20:10:00Z'
    generation: 1
    name: capa-controller-manager-fdvtmfs9p9
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capa-controller-manager
      uid: 003d667f-ce4a-41b0-8e74-2253e32124cf
    resourceVersion: '6342286'
    uid: ed13bbfc-838f-49a1-b8a8-6f233d3bf66e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
        pod-template-hash: fdvtmfs9p9
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-01T20:10:00Z'
    labels:
      app: capa-controller-manager
      cluster.x-k8s.io/provider: infrastructure-aws
      pod-template-hash: fdvtmfs9p9
    name: capa-controller-manager-fdvtmfs9p9-sqnnn
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capa-controller-manager-fdvtmfs9p9
      uid: ed13bbfc-838f-49a1-b8a8-6f233d3bf66e
    resourceVersion: '13741247'
    uid: 041cd691-cb3b-46cb-9312-2bccdc1b1ab2
  spec:
    containers:
    - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-02-01T21:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-02-01T20:10:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-02-01T20:53:12Z'
    phase: Running
    startTime: '2025-02-01T20:10:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-12-26T20:10:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: petrel
    namespace: platform
    resourceVersion: '15055803'
    uid: 9a8fc861-71e8-42a9-81e6-94680c332307
  spec:
    controlPlaneEndpoint:
      host: api.petrel.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      name: petrel-cp
      namespace: platform
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSManagedCluster
      name: petrel
      namespace: platform
  status:
    conditions:
    - lastTransitionTime: '2024-12-26T20:19:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-12-26T20:19:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-12-26T20:19:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-12-26T20:19:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSManagedCluster
  metadata:
    creationTimestamp: '2024-12-26T20:10:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: petrel
    name: petrel
    namespace: platform
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: petrel
      uid: 9a8fc861-71e8-42a9-81e6-94680c332307
    resourceVersion: '7766107'
    uid: 7e36bc3f-38d2-446d-819f-56756cee6dc3
  spec:
    controlPlaneEndpoint:
      host: api.petrel.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2024-12-26T20:19:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata:
    creationTimestamp: '2024-12-26T20:10:00Z'
    finalizers:
    - awsmanagedcontrolplane.controlplane.cluster.x-k8s.io
    generation: 5
    labels:
      cluster.x-k8s.io/cluster-name: petrel
    name: petrel-cp
    namespace: platform
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: petrel
      uid: 9a8fc861-71e8-42a9-81e6-94680c332307
    resourceVersion: '4732938'
    uid: 9e7fa68b-1e0c-488a-bd0b-03d3d0dd074a
  spec:
    eksClusterName: petrel
    region: eu-west-1
    version: v1.31
  status:
    conditions:
    - lastTransitionTime: '2024-12-26T20:25:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-12-26T20:25:00Z'
      status: 'True'
      type: VpcReady
    - lastTransitionTime: '2024-12-26T20:25:00Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2024-12-26T20:25:00Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2024-12-26T20:25:00Z'
      status: 'True'
      type: IAMControlPlaneRolesReady
    - lastTransitionTime: '2024-12-26T20:25:00Z'
      status: 'True'
      type: EKSControlPlaneReady
    - lastTransitionTime: '2024-12-26T20:25:00Z'
      status: 'True'
      type: EKSAddonsConfigured
    - lastTransitionTime: '2025-02-04T20:02:00Z'
      status: 'True'
      type: EKSControlPlaneUpdating
    - lastTransitionTime: '2024-12-26T20:22:00Z'
      reason: created
      severity: Info
      status: 'False'
      type: EKSControlPlaneCreating
    externalManagedControlPlane: true
    initialized: true
    ready: true
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-02-04T20:02:00Z'
  involvedObject:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: AWSManagedControlPlane
    name: petrel-cp
    namespace: platform
    uid: 9e7fa68b-1e0c-488a-bd0b-03d3d0dd074a
  kind: Event
  lastTimestamp: '2025-02-04T20:02:00Z'
  message: Initiated update of EKS control plane petrel to version 1.31
  metadata:
    creationTimestamp: '2025-02-04T20:02:00Z'
    name: petrel-cp.18b934c3beba7524
    namespace: platform
    resourceVersion: '3670055'
    uid: 973eefe8-b0e5-4ea3-ba38-6cc2d885d374
  reason: InitiatedUpdateEKSControlPlane
  source:
    component: aws-controller
  type: Normal
kind: List
