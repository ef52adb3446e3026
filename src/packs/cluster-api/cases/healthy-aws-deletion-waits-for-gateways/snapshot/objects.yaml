apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-02-05T16:48:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '15331682'
    uid: 42f93a6b-99d4-4910-a35e-af106511e73e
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
    - lastTransitionTime: '2025-05-03T18:14:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-05-03T16:48:00Z'
      message: ReplicaSet "capi-controller-manager-lvbsn969k6" has successfully progressed.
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
    creationTimestamp: '2025-05-03T16:48:00Z'
    generation: 1
    name: capi-controller-manager-lvbsn969k6
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 42f93a6b-99d4-4910-a35e-af106511e73e
    resourceVersion: '3622451'
    uid: e1c63005-fdbe-4eb7-9a27-c5dc9db0b60c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: lvbsn969k6
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-10-18T16:48:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '3373606'
    uid: d1ed1cf7-ae4e-4934-9c57-0f90e3f51384
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-10-18T16:48:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-10-18T16:48:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-05-06T16:47:30Z'
      lastTransitionTime: '2024-10-18T16:48:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-05-03T16:48:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: lvbsn969k6
    name: capi-controller-manager-lvbsn969k6-h659d
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-lvbsn969k6
      uid: e1c63005-fdbe-4eb7-9a27-c5dc9db0b60c
    resourceVersion: '5204265'
    uid: 9dd0a2ee-b6a8-4dac-8230-b79caa516c7e
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-05-03T18:14:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-03T16:48:00Z'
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
          startedAt: '2025-05-03T17:31:12Z'
    phase: Running
    startTime: '2025-05-03T16:48:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-02-05T16:48:00Z'
    generation: 1
    labels:
      app: capa-controller-manager
      cluster.x-k8s.io/provider: infrastructure-aws
    name: capa-controller-manager
    namespace: capa-system
    resourceVersion: '14786251'
    uid: b752e9ba-2ae3-4237-a2cc-563477bf6e53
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
    - lastTransitionTime: '2025-05-03T18:14:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-05-03T16:48:00Z'
      message: ReplicaSet "capa-controller-manager-zcmtbrzg75" has successfully progressed.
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
    creationTimestamp: '2025-05-03T16:48:00Z'
    generation: 1
    name: capa-controller-manager-zcmtbrzg75
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capa-controller-manager
      uid: b752e9ba-2ae3-4237-a2cc-563477bf6e53
    resourceVersion: '904310'
    uid: 04f9ca59-58df-46eb-86e9-6447a617d27d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
        pod-template-hash: zcmtbrzg75
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-05-03T16:48:00Z'
    labels:
      app: capa-controller-manager
      cluster.x-k8s.io/provider: infrastructure-aws
      pod-template-hash: zcmtbrzg75
    name: capa-controller-manager-zcmtbrzg75-cgxqm
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capa-controller-manager-zcmtbrzg75
      uid: 04f9ca59-58df-46eb-86e9-6447a617d27d
    resourceVersion: '11554029'
    uid: 19f0986f-b095-4420-8263-cb6ab94ae903
  spec:
    containers:
    - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-05-03T18:14:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-03T16:48:00Z'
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
          startedAt: '2025-05-03T17:31:12Z'
    phase: Running
    startTime: '2025-05-03T16:48:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2025-05-04T16:48:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-05-06T16:41:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: garganey
    namespace: sandbox
    resourceVersion: '12694735'
    uid: 90bde875-7f93-42cb-8738-1ccc1d8e6687
  spec:
    controlPlaneEndpoint:
      host: api.garganey.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: garganey-cp
      namespace: sandbox
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: garganey
      namespace: sandbox
  status:
    conditions:
    - lastTransitionTime: '2025-05-06T16:44:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-05-04T16:57:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2025-05-06T16:44:00Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-05-06T16:44:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: true
    observedGeneration: 1
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    creationTimestamp: '2025-05-04T16:48:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-05-06T16:44:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: garganey
    name: garganey
    namespace: sandbox
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: garganey
      uid: 90bde875-7f93-42cb-8738-1ccc1d8e6687
    resourceVersion: '12584729'
    uid: 6b81e9b1-4e52-4a8c-a936-ce453274a3f0
  spec:
    controlPlaneEndpoint:
      host: api.garganey.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2025-05-06T16:44:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-05-06T16:44:24Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: LoadBalancerReady
    - lastTransitionTime: '2025-05-06T16:46:00Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2025-05-06T16:46:12Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: RouteTablesReady
    - lastTransitionTime: '2025-05-06T16:46:18Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: NatGatewaysReady
    - lastTransitionTime: '2025-05-04T16:51:00Z'
      status: 'True'
      type: VpcReady
    - lastTransitionTime: '2025-05-04T16:51:00Z'
      status: 'True'
      type: SubnetsReady
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-02-05T16:48:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '5577431'
    uid: 93383889-03a7-4a33-ae28-b52e3175c65f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
    template:
      metadata:
        labels:
          app: capi-kubeadm-bootstrap-controller-manager
          cluster.x-k8s.io/provider: bootstrap-kubeadm
      spec:
        containers:
        - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-05-03T18:14:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-05-03T16:48:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-qdsqvkz65p" has successfully progressed.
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
    creationTimestamp: '2025-05-03T16:48:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-qdsqvkz65p
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 93383889-03a7-4a33-ae28-b52e3175c65f
    resourceVersion: '5257577'
    uid: d8753b6a-c2a0-4668-be31-cb810e7a9bcd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: qdsqvkz65p
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-05-03T16:48:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: qdsqvkz65p
    name: capi-kubeadm-bootstrap-controller-manager-qdsqvkz65p-mj2b9
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-qdsqvkz65p
      uid: d8753b6a-c2a0-4668-be31-cb810e7a9bcd
    resourceVersion: '3608931'
    uid: 2cd74531-f6c1-4ddc-96f3-d9343b830e5f
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-05-03T18:14:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-03T16:48:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-05-03T17:31:12Z'
    phase: Running
    startTime: '2025-05-03T16:48:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-02-05T16:48:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '10648005'
    uid: 053beed7-eeb2-4a93-ba34-b6f074c20a79
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
    template:
      metadata:
        labels:
          app: capi-kubeadm-control-plane-controller-manager
          cluster.x-k8s.io/provider: control-plane-kubeadm
      spec:
        containers:
        - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-05-03T18:14:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-05-03T16:48:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-wjp7b2ngrj" has successfully progressed.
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
    creationTimestamp: '2025-05-03T16:48:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-wjp7b2ngrj
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: 053beed7-eeb2-4a93-ba34-b6f074c20a79
    resourceVersion: '6355874'
    uid: c27302db-4954-42a6-bb0a-68f3809c1ec8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: wjp7b2ngrj
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-05-03T16:48:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: wjp7b2ngrj
    name: capi-kubeadm-control-plane-controller-manager-wjp7b2ngrj-zj58p
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-wjp7b2ngrj
      uid: c27302db-4954-42a6-bb0a-68f3809c1ec8
    resourceVersion: '7289756'
    uid: 5029792c-9381-4844-aa9c-6bc1614ecfc7
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-05-03T18:14:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-03T16:48:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-05-03T17:31:12Z'
    phase: Running
    startTime: '2025-05-03T16:48:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2025-05-04T16:48:00Z'
    generation: 1
    name: garganey-nodes
    namespace: sandbox
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: garganey
      uid: 90bde875-7f93-42cb-8738-1ccc1d8e6687
    resourceVersion: '6919788'
    uid: 651d7697-9424-4dd9-8fd1-79dceb6daf5a
  spec:
    template:
      spec: {}
- apiVersion: v1
  count: 4
  firstTimestamp: '2025-05-06T16:44:30Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: garganey
    namespace: sandbox
    uid: 6b81e9b1-4e52-4a8c-a936-ce453274a3f0
  kind: Event
  lastTimestamp: '2025-05-06T16:45:24Z'
  message: 'Failed to delete cluster managed SecurityGroup "sg-02aef8115a2b1c85f": DependencyViolation: resource sg-02aef8115a2b1c85f has a dependent object'
  metadata:
    creationTimestamp: '2025-05-06T16:44:30Z'
    name: garganey.182aef8115a2b1c8
    namespace: sandbox
    resourceVersion: '15105949'
    uid: 491781f1-83ac-488d-9f0f-4a8a22ba96ff
  reason: FailedDeleteSecurityGroup
  source:
    component: aws-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-05-06T16:46:00Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: garganey
    namespace: sandbox
    uid: 6b81e9b1-4e52-4a8c-a936-ce453274a3f0
  kind: Event
  lastTimestamp: '2025-05-06T16:46:00Z'
  message: Deleted cluster managed SecurityGroup "sg-02aef8115a2b1c85f"
  metadata:
    creationTimestamp: '2025-05-06T16:46:00Z'
    name: garganey.18ac435785a258c3
    namespace: sandbox
    resourceVersion: '5940163'
    uid: 39b227b6-3cbd-44e9-9228-f09dafa4c483
  reason: SuccessfulDeleteSecurityGroup
  source:
    component: aws-controller
  type: Normal
kind: List
