apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-05-08T13:22:00Z'
    labels:
      kubernetes.io/hostname: ip-10-2-1-10.ec2.internal
    name: ip-10-2-1-10.ec2.internal
    resourceVersion: '12805439'
    uid: 1cd90610-342f-4c1b-a9d9-cb692c398b3c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-05-08T13:22:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-05-08T13:22:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-06-17T13:21:30Z'
      lastTransitionTime: '2025-05-08T13:22:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-06-14T13:22:00Z'
    generation: 1
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
    name: karpenter
    namespace: kube-system
    resourceVersion: '4659678'
    uid: 590ac0a7-dc49-4195-af5d-b6e048165b72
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
        - image: public.ecr.aws/karpenter/controller:1.5.0
          name: controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-14T14:48:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-14T13:22:00Z'
      message: ReplicaSet "karpenter-gb5xvlchnn" has successfully progressed.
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
    creationTimestamp: '2025-06-14T13:22:00Z'
    generation: 1
    name: karpenter-gb5xvlchnn
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: karpenter
      uid: 590ac0a7-dc49-4195-af5d-b6e048165b72
    resourceVersion: '255113'
    uid: a35db10e-e61d-43f0-bbed-129a5494c723
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: karpenter
        pod-template-hash: gb5xvlchnn
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-14T13:22:00Z'
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
      pod-template-hash: gb5xvlchnn
    name: karpenter-gb5xvlchnn-4nwrh
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: karpenter-gb5xvlchnn
      uid: a35db10e-e61d-43f0-bbed-129a5494c723
    resourceVersion: '14211790'
    uid: 1866f83c-1e44-4ca2-8ddd-79b8afb79769
  spec:
    containers:
    - image: public.ecr.aws/karpenter/controller:1.5.0
      name: controller
    nodeName: ip-10-2-1-10.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2025-06-14T14:48:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-14T13:22:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: public.ecr.aws/karpenter/controller:1.5.0
      name: controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-14T14:05:12Z'
    phase: Running
    startTime: '2025-06-14T13:22:00Z'
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    creationTimestamp: '2025-05-08T13:22:00Z'
    finalizers:
    - karpenter.k8s.aws/termination
    generation: 1
    name: default
    resourceVersion: '16440693'
    uid: 5ff9293d-2192-4ada-b9f2-b3d1c43e628c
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
    - lastTransitionTime: '2025-05-08T13:22:00Z'
      message: ''
      reason: AMIsReady
      status: 'True'
      type: AMIsReady
    - lastTransitionTime: '2025-05-08T13:22:00Z'
      message: ''
      reason: SubnetsReady
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2025-05-08T13:22:00Z'
      message: ''
      reason: SecurityGroupsReady
      status: 'True'
      type: SecurityGroupsReady
    - lastTransitionTime: '2025-05-08T13:22:00Z'
      message: ''
      reason: InstanceProfileReady
      status: 'True'
      type: InstanceProfileReady
    - lastTransitionTime: '2025-05-08T13:22:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    instanceProfile: main_60156623272779618
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    creationTimestamp: '2025-05-08T13:22:00Z'
    generation: 1
    name: default
    resourceVersion: '5183544'
    uid: 30e9644a-2d70-407a-b35c-1e452131089a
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
          - on-demand
  status:
    conditions:
    - lastTransitionTime: '2025-05-08T13:22:00Z'
      message: ''
      reason: ValidationSucceeded
      status: 'True'
      type: ValidationSucceeded
    - lastTransitionTime: '2025-05-08T13:22:00Z'
      message: ''
      reason: NodeClassReady
      status: 'True'
      type: NodeClassReady
    - lastTransitionTime: '2025-05-08T13:22:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2025-06-17T13:18:00Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-h8wmm
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: 30e9644a-2d70-407a-b35c-1e452131089a
    resourceVersion: '12457273'
    uid: f8402836-7d90-4d5f-927d-f05a095a68e4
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
      - on-demand
  status:
    conditions:
    - lastTransitionTime: '2025-06-17T13:18:36Z'
      message: ''
      reason: Launched
      status: 'True'
      type: Launched
    - lastTransitionTime: '2025-06-17T13:18:36Z'
      message: ''
      reason: Registered
      status: 'True'
      type: Registered
    - lastTransitionTime: '2025-06-17T13:18:36Z'
      message: ''
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2025-06-17T13:18:36Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    nodeName: ip-10-2-20-37.ec2.internal
    providerID: aws:///us-east-1a/i-0716ace5ae1f03aef
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-06-17T13:18:30Z'
    finalizers:
    - karpenter.sh/termination
    labels:
      karpenter.sh/initialized: 'true'
      karpenter.sh/nodepool: default
      karpenter.sh/registered: 'true'
      kubernetes.io/hostname: ip-10-2-20-37.ec2.internal
    name: ip-10-2-20-37.ec2.internal
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      name: default-h8wmm
      uid: f8402836-7d90-4d5f-927d-f05a095a68e4
    resourceVersion: '162235'
    uid: f1cb104f-93f9-4b01-82a4-0a789c67c139
  spec:
    providerID: aws:///us-east-1a/i-0716ace5ae1f03aef
  status:
    conditions:
    - lastTransitionTime: '2025-06-17T13:18:30Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-06-17T13:18:30Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-06-17T13:21:30Z'
      lastTransitionTime: '2025-06-17T13:18:30Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2025-06-14T13:22:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-06-17T13:20:00Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-tl42s
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: 30e9644a-2d70-407a-b35c-1e452131089a
    resourceVersion: '3686849'
    uid: b0274b0a-d523-484b-bd05-30b93190bd10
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
      - on-demand
  status:
    conditions:
    - lastTransitionTime: '2025-06-14T13:22:37Z'
      message: ''
      reason: Launched
      status: 'True'
      type: Launched
    - lastTransitionTime: '2025-06-14T13:22:37Z'
      message: ''
      reason: Registered
      status: 'True'
      type: Registered
    - lastTransitionTime: '2025-06-14T13:22:37Z'
      message: ''
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2025-06-14T13:22:37Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-17T13:13:00Z'
      message: ''
      reason: Consolidatable
      status: 'True'
      type: Consolidatable
    - lastTransitionTime: '2025-06-17T13:18:00Z'
      message: Underutilized
      reason: Underutilized
      status: 'True'
      type: DisruptionReason
    - lastTransitionTime: '2025-06-17T13:20:00Z'
      message: Draining
      reason: Draining
      status: Unknown
      type: Drained
    nodeName: ip-10-2-21-48.ec2.internal
    providerID: aws:///us-east-1a/i-060234b659554e40e
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-06-14T13:22:30Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-06-17T13:20:00Z'
    finalizers:
    - karpenter.sh/termination
    labels:
      karpenter.sh/initialized: 'true'
      karpenter.sh/nodepool: default
      karpenter.sh/registered: 'true'
      kubernetes.io/hostname: ip-10-2-21-48.ec2.internal
    name: ip-10-2-21-48.ec2.internal
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      name: default-tl42s
      uid: b0274b0a-d523-484b-bd05-30b93190bd10
    resourceVersion: '11166323'
    uid: f0a69eb1-b315-4983-b68e-aa6572241966
  spec:
    providerID: aws:///us-east-1a/i-060234b659554e40e
    taints:
    - effect: NoSchedule
      key: karpenter.sh/disrupted
  status:
    conditions:
    - lastTransitionTime: '2025-06-14T13:22:30Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-06-14T13:22:30Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-06-17T13:21:30Z'
      lastTransitionTime: '2025-06-14T13:22:30Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-06-15T13:22:00Z'
    generation: 1
    labels:
      app: checkout
    name: checkout
    namespace: shop
    resourceVersion: '15170733'
    uid: 5451da85-d708-4ab6-a67b-de6511f6a68f
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: checkout
    template:
      metadata:
        labels:
          app: checkout
      spec:
        containers:
        - image: registry.example/checkout:5
          name: app
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-15T14:19:36Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-15T13:22:00Z'
      message: ReplicaSet "checkout-7zklghnfcv" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-06-15T13:22:00Z'
    generation: 1
    name: checkout-7zklghnfcv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: checkout
      uid: 5451da85-d708-4ab6-a67b-de6511f6a68f
    resourceVersion: '4894951'
    uid: 015574a7-3d69-4b4d-bfe3-9f58b87d9702
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: checkout
        pod-template-hash: 7zklghnfcv
  status:
    availableReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-15T13:22:00Z'
    labels:
      app: checkout
      pod-template-hash: 7zklghnfcv
    name: checkout-7zklghnfcv-jwzbm
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-7zklghnfcv
      uid: 015574a7-3d69-4b4d-bfe3-9f58b87d9702
    resourceVersion: '4745329'
    uid: 5c87cfc8-4705-43ec-9301-53a59cfc402b
  spec:
    containers:
    - image: registry.example/checkout:5
      name: app
    nodeName: ip-10-2-21-48.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2025-06-15T14:19:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-15T13:22:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example/checkout:5
      name: app
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-15T13:50:48Z'
    phase: Running
    startTime: '2025-06-15T13:22:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-17T13:20:06Z'
    labels:
      app: checkout
      pod-template-hash: 7zklghnfcv
    name: checkout-7zklghnfcv-2h8hz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-7zklghnfcv
      uid: 015574a7-3d69-4b4d-bfe3-9f58b87d9702
    resourceVersion: '6896227'
    uid: 872e02dd-b85a-4c4e-9381-323ebc6b9498
  spec:
    containers:
    - image: registry.example/checkout:5
      name: app
    nodeName: ip-10-2-20-37.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2025-06-17T13:20:06Z'
      message: 'containers with unready status: [app]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-06-17T13:20:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example/checkout:5
      name: app
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-17T13:20:48Z'
    phase: Running
    startTime: '2025-06-17T13:20:06Z'
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2025-05-08T13:22:00Z'
    generation: 1
    name: checkout
    namespace: shop
    resourceVersion: '2441562'
    uid: cbae6b89-2347-4a10-b6da-f760dc8aa8d3
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: checkout
  status:
    conditions:
    - lastTransitionTime: '2025-06-17T13:20:06Z'
      message: ''
      reason: InsufficientPods
      status: 'False'
      type: DisruptionAllowed
    currentHealthy: 1
    desiredHealthy: 1
    disruptionsAllowed: 0
    expectedPods: 2
    observedGeneration: 1
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-06-17T13:20:00Z'
  involvedObject:
    apiVersion: v1
    kind: Node
    name: ip-10-2-21-48.ec2.internal
    uid: f0a69eb1-b315-4983-b68e-aa6572241966
  kind: Event
  lastTimestamp: '2025-06-17T13:20:00Z'
  message: Failed to drain node, 1 pods are waiting to be evicted
  metadata:
    creationTimestamp: '2025-06-17T13:20:00Z'
    name: ip-10-2-21-48.ec2.internal.1860234b659554e4
    namespace: default
    resourceVersion: '13703891'
    uid: 4701ffdc-5779-42f2-a435-b313936ca26f
  reason: FailedDraining
  source:
    component: karpenter
  type: Warning
kind: List
