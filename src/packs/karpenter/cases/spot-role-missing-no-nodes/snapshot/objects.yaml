apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-08-30T09:35:00Z'
    labels:
      kubernetes.io/hostname: ip-10-2-1-10.ec2.internal
    name: ip-10-2-1-10.ec2.internal
    resourceVersion: '4379100'
    uid: f112613d-e00f-4414-8b79-cce4d6949dfe
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-08-30T09:35:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-08-30T09:35:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-10-09T09:34:30Z'
      lastTransitionTime: '2024-08-30T09:35:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-06T09:35:00Z'
    generation: 1
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
    name: karpenter
    namespace: kube-system
    resourceVersion: '10627766'
    uid: 801b67f7-30aa-4327-a598-6cdc78f8eef6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: karpenter
    template:
      metadata:
        labels:
          app: karpenter
          app.kubernetes.io/name: karpenter
      spec:
        containers:
        - image: public.ecr.aws/karpenter/controller:1.0.5
          name: controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-06T11:01:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-06T09:35:00Z'
      message: ReplicaSet "karpenter-htmx8fnc8h" has successfully progressed.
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
    creationTimestamp: '2024-10-06T09:35:00Z'
    generation: 1
    name: karpenter-htmx8fnc8h
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: karpenter
      uid: 801b67f7-30aa-4327-a598-6cdc78f8eef6
    resourceVersion: '11836727'
    uid: 25a86631-79bf-4fa5-8389-d5934198d598
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: karpenter
        pod-template-hash: htmx8fnc8h
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-06T09:35:00Z'
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
      pod-template-hash: htmx8fnc8h
    name: karpenter-htmx8fnc8h-sng8b
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: karpenter-htmx8fnc8h
      uid: 25a86631-79bf-4fa5-8389-d5934198d598
    resourceVersion: '5333229'
    uid: c6df0cdd-8ac4-4e27-b4fb-b5cb4d186092
  spec:
    containers:
    - image: public.ecr.aws/karpenter/controller:1.0.5
      name: controller
    nodeName: ip-10-2-1-10.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2024-10-06T11:01:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-06T09:35:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: public.ecr.aws/karpenter/controller:1.0.5
      name: controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-10-06T10:18:12Z'
    phase: Running
    startTime: '2024-10-06T09:35:00Z'
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    creationTimestamp: '2024-08-30T09:35:00Z'
    finalizers:
    - karpenter.k8s.aws/termination
    generation: 1
    name: default
    resourceVersion: '12741600'
    uid: bc7d190a-dcab-4c1a-bdfb-c5113b8a3a17
  spec:
    amiSelectorTerms:
    - alias: al2023@latest
    role: node-role
    securityGroupSelectorTerms:
    - tags:
        karpenter.sh/discovery: main
    subnetSelectorTerms:
    - tags:
        karpenter.sh/discovery: main
  status:
    conditions:
    - lastTransitionTime: '2024-08-30T09:35:00Z'
      message: ''
      reason: AMIsReady
      status: 'True'
      type: AMIsReady
    - lastTransitionTime: '2024-08-30T09:35:00Z'
      message: ''
      reason: SubnetsReady
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2024-08-30T09:35:00Z'
      message: ''
      reason: SecurityGroupsReady
      status: 'True'
      type: SecurityGroupsReady
    - lastTransitionTime: '2024-08-30T09:35:00Z'
      message: ''
      reason: InstanceProfileReady
      status: 'True'
      type: InstanceProfileReady
    - lastTransitionTime: '2024-08-30T09:35:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    instanceProfile: main_43925303872817995
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    creationTimestamp: '2024-08-30T09:35:00Z'
    generation: 1
    name: default
    resourceVersion: '15561706'
    uid: 5b996f86-424d-479b-9c33-74eb59ffba0b
  spec:
    disruption:
      budgets:
      - nodes: 10%
      consolidateAfter: 1m
      consolidationPolicy: WhenEmptyOrUnderutilized
    limits:
      cpu: '400'
    template:
      spec:
        expireAfter: 720h
        nodeClassRef:
          group: karpenter.k8s.aws
          kind: EC2NodeClass
          name: default
        requirements:
        - key: karpenter.sh/capacity-type
          operator: In
          values:
          - spot
          - on-demand
  status:
    conditions:
    - lastTransitionTime: '2024-08-30T09:35:00Z'
      message: ''
      reason: ValidationSucceeded
      status: 'True'
      type: ValidationSucceeded
    - lastTransitionTime: '2024-08-30T09:35:00Z'
      message: ''
      reason: NodeClassReady
      status: 'True'
      type: NodeClassReady
    - lastTransitionTime: '2024-08-30T09:35:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-09T08:25:00Z'
    generation: 1
    labels:
      app: inflate
    name: inflate
    namespace: default
    resourceVersion: '8509802'
    uid: 90a3ee84-2091-4c47-bdcd-388dcdbfa38f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: inflate
    template:
      metadata:
        labels:
          app: inflate
      spec:
        containers:
        - image: registry.k8s.io/pause:3.9
          name: pause
  status:
    conditions:
    - lastTransitionTime: '2024-10-09T08:25:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2024-10-09T08:35:00Z'
      message: ReplicaSet "inflate-kp8d6zk6kl" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2024-10-09T08:25:00Z'
    generation: 1
    name: inflate-kp8d6zk6kl
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: inflate
      uid: 90a3ee84-2091-4c47-bdcd-388dcdbfa38f
    resourceVersion: '11596622'
    uid: 4b590584-5b99-4aed-b145-3e96deb349cd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: inflate
        pod-template-hash: kp8d6zk6kl
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-09T08:25:00Z'
    labels:
      app: inflate
      pod-template-hash: kp8d6zk6kl
    name: inflate-kp8d6zk6kl-bzkp5
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: inflate-kp8d6zk6kl
      uid: 4b590584-5b99-4aed-b145-3e96deb349cd
    resourceVersion: '12026620'
    uid: 409640d3-d255-4f0b-b813-c9ba5ebe7ae7
  spec:
    containers:
    - image: registry.k8s.io/pause:3.9
      name: pause
  status:
    conditions:
    - lastTransitionTime: '2024-10-09T08:25:00Z'
      message: '0/1 nodes are available: 1 Insufficient cpu. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  count: 15
  firstTimestamp: '2024-10-09T08:25:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: inflate-kp8d6zk6kl-bzkp5
    namespace: default
    uid: 409640d3-d255-4f0b-b813-c9ba5ebe7ae7
  kind: Event
  lastTimestamp: '2024-10-09T09:34:00Z'
  message: '0/1 nodes are available: 1 Insufficient cpu. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'
  metadata:
    creationTimestamp: '2024-10-09T08:25:00Z'
    name: inflate-kp8d6zk6kl-bzkp5.18633c1820e03499
    namespace: default
    resourceVersion: '1757440'
    uid: e650d85d-e961-4726-a616-9033fbd31dba
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2024-10-09T09:26:00Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-xj7hl
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: 5b996f86-424d-479b-9c33-74eb59ffba0b
    resourceVersion: '2642704'
    uid: c75384de-a5ed-45ed-9843-d1caeb568e36
  spec:
    expireAfter: 720h
    nodeClassRef:
      group: karpenter.k8s.aws
      kind: EC2NodeClass
      name: default
    requirements:
    - key: karpenter.sh/capacity-type
      operator: In
      values:
      - spot
      - on-demand
  status:
    conditions:
    - lastTransitionTime: '2024-10-09T09:26:00Z'
      message: 'creating instance, with fleet error(s), AuthFailure.ServiceLinkedRoleCreationNotPermitted: The provided credentials do not have permission to create the service-linked role for EC2 Spot Instances.'
      reason: LaunchFailed
      status: Unknown
      type: Launched
    - lastTransitionTime: '2024-10-09T09:26:00Z'
      message: object is awaiting reconciliation
      reason: AwaitingReconciliation
      status: Unknown
      type: Registered
    - lastTransitionTime: '2024-10-09T09:26:00Z'
      message: object is awaiting reconciliation
      reason: AwaitingReconciliation
      status: Unknown
      type: Initialized
    - lastTransitionTime: '2024-10-09T09:26:00Z'
      message: Initialized=Unknown, Launched=Unknown, Registered=Unknown
      reason: UnhealthyDependents
      status: Unknown
      type: Ready
- apiVersion: v1
  count: 5
  firstTimestamp: '2024-10-09T09:26:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: inflate-kp8d6zk6kl-bzkp5
    namespace: default
    uid: 409640d3-d255-4f0b-b813-c9ba5ebe7ae7
  kind: Event
  lastTimestamp: '2024-10-09T09:34:00Z'
  message: 'Pod should schedule on: nodeclaim/default-xj7hl'
  metadata:
    creationTimestamp: '2024-10-09T09:26:00Z'
    name: inflate-kp8d6zk6kl-bzkp5.18798ab22bc45381
    namespace: default
    resourceVersion: '7456826'
    uid: 39206032-15f9-4b9a-8c1b-46b8146b948c
  reason: Nominated
  source:
    component: karpenter
  type: Normal
kind: List
