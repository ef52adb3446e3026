apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-09-27T10:15:00Z'
    labels:
      kubernetes.io/hostname: ip-10-2-1-10.ec2.internal
    name: ip-10-2-1-10.ec2.internal
    resourceVersion: '14757523'
    uid: ccf7928a-6641-4f16-846c-8caed2b8e57c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-09-27T10:15:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-09-27T10:15:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-11-06T10:14:30Z'
      lastTransitionTime: '2024-09-27T10:15:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-11-03T10:15:00Z'
    generation: 1
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
    name: karpenter
    namespace: kube-system
    resourceVersion: '10421665'
    uid: 17652aab-d21f-4fbd-8939-d345d14257da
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
        - image: public.ecr.aws/karpenter/controller:1.0.6
          name: controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-11-03T11:41:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-03T10:15:00Z'
      message: ReplicaSet "karpenter-mcz6987k4n" has successfully progressed.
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
    creationTimestamp: '2024-11-03T10:15:00Z'
    generation: 1
    name: karpenter-mcz6987k4n
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: karpenter
      uid: 17652aab-d21f-4fbd-8939-d345d14257da
    resourceVersion: '519855'
    uid: 0cebfc84-fe28-4ba5-a5b7-11b9131ff6d4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: karpenter
        pod-template-hash: mcz6987k4n
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-03T10:15:00Z'
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
      pod-template-hash: mcz6987k4n
    name: karpenter-mcz6987k4n-2nkwj
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: karpenter-mcz6987k4n
      uid: 0cebfc84-fe28-4ba5-a5b7-11b9131ff6d4
    resourceVersion: '14032962'
    uid: ccfc71ec-a1dc-4871-b32b-f899e839a026
  spec:
    containers:
    - image: public.ecr.aws/karpenter/controller:1.0.6
      name: controller
    nodeName: ip-10-2-1-10.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2024-11-03T11:41:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-03T10:15:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: public.ecr.aws/karpenter/controller:1.0.6
      name: controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-11-03T10:58:12Z'
    phase: Running
    startTime: '2024-11-03T10:15:00Z'
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    creationTimestamp: '2024-09-27T10:15:00Z'
    finalizers:
    - karpenter.k8s.aws/termination
    generation: 1
    name: default
    resourceVersion: '11780597'
    uid: 16714c01-8638-4180-8a57-3303a4f3d63c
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
    - lastTransitionTime: '2024-09-27T10:15:00Z'
      message: ''
      reason: AMIsReady
      status: 'True'
      type: AMIsReady
    - lastTransitionTime: '2024-09-27T10:15:00Z'
      message: ''
      reason: SubnetsReady
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2024-09-27T10:15:00Z'
      message: ''
      reason: SecurityGroupsReady
      status: 'True'
      type: SecurityGroupsReady
    - lastTransitionTime: '2024-09-27T10:15:00Z'
      message: ''
      reason: InstanceProfileReady
      status: 'True'
      type: InstanceProfileReady
    - lastTransitionTime: '2024-09-27T10:15:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    instanceProfile: main_58185284716068157
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    creationTimestamp: '2024-09-27T10:15:00Z'
    generation: 1
    name: default
    resourceVersion: '12888983'
    uid: 499a6c4c-559d-4487-9118-4e2ee2a07c00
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
        expireAfter: 24h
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
    - lastTransitionTime: '2024-09-27T10:15:00Z'
      message: ''
      reason: ValidationSucceeded
      status: 'True'
      type: ValidationSucceeded
    - lastTransitionTime: '2024-09-27T10:15:00Z'
      message: ''
      reason: NodeClassReady
      status: 'True'
      type: NodeClassReady
    - lastTransitionTime: '2024-09-27T10:15:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2024-11-06T05:15:00Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-2jl7s
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: 499a6c4c-559d-4487-9118-4e2ee2a07c00
    resourceVersion: '14044477'
    uid: 091a5678-9184-45c8-85b4-a265662eff5b
  spec:
    expireAfter: 24h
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
    - lastTransitionTime: '2024-11-06T05:15:36Z'
      message: ''
      reason: Launched
      status: 'True'
      type: Launched
    - lastTransitionTime: '2024-11-06T05:15:36Z'
      message: ''
      reason: Registered
      status: 'True'
      type: Registered
    - lastTransitionTime: '2024-11-06T05:15:36Z'
      message: ''
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2024-11-06T05:15:36Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    nodeName: ip-10-2-20-37.ec2.internal
    providerID: aws:///us-east-1a/i-014f93e4e2943847f
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-11-06T05:15:30Z'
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
      name: default-2jl7s
      uid: 091a5678-9184-45c8-85b4-a265662eff5b
    resourceVersion: '12905523'
    uid: 0b24f404-41e9-4e64-9cb3-698bea7977bc
  spec:
    providerID: aws:///us-east-1a/i-014f93e4e2943847f
  status:
    conditions:
    - lastTransitionTime: '2024-11-06T05:15:30Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-11-06T05:15:30Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-11-06T10:14:30Z'
      lastTransitionTime: '2024-11-06T05:15:30Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2024-11-04T15:55:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-11-05T15:55:00Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-m5mn8
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: 499a6c4c-559d-4487-9118-4e2ee2a07c00
    resourceVersion: '12393146'
    uid: 9ac6e6e2-c618-4f35-89f2-8555ca3f86fc
  spec:
    expireAfter: 24h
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
    - lastTransitionTime: '2024-11-04T15:55:36Z'
      message: ''
      reason: Launched
      status: 'True'
      type: Launched
    - lastTransitionTime: '2024-11-04T15:55:36Z'
      message: ''
      reason: Registered
      status: 'True'
      type: Registered
    - lastTransitionTime: '2024-11-04T15:55:36Z'
      message: ''
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2024-11-04T15:55:36Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    nodeName: ip-10-2-21-48.ec2.internal
    providerID: aws:///us-east-1a/i-090eee1e2bbef7dca
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-11-04T15:55:30Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-11-05T15:55:00Z'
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
      name: default-m5mn8
      uid: 9ac6e6e2-c618-4f35-89f2-8555ca3f86fc
    resourceVersion: '8237816'
    uid: 83707bef-9348-458d-affa-55826fb3662c
  spec:
    providerID: aws:///us-east-1a/i-090eee1e2bbef7dca
    taints:
    - effect: NoSchedule
      key: karpenter.sh/disrupted
  status:
    conditions:
    - lastTransitionTime: '2024-11-04T15:55:30Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-11-04T15:55:30Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-11-06T10:14:30Z'
      lastTransitionTime: '2024-11-04T15:55:30Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-11-04T19:15:00Z'
    generation: 1
    labels:
      app: export-runner
    name: export-runner
    namespace: reports
    resourceVersion: '16734835'
    uid: 7616ec12-5a0f-4984-981b-d05e2f80e616
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: export-runner
    template:
      metadata:
        annotations:
          karpenter.sh/do-not-disrupt: 'true'
        labels:
          app: export-runner
      spec:
        containers:
        - image: registry.example/export:3.2
          name: runner
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-11-04T20:01:48Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-04T19:15:00Z'
      message: ReplicaSet "export-runner-7bvt5gggn9" has successfully progressed.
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
    creationTimestamp: '2024-11-04T19:15:00Z'
    generation: 1
    name: export-runner-7bvt5gggn9
    namespace: reports
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: export-runner
      uid: 7616ec12-5a0f-4984-981b-d05e2f80e616
    resourceVersion: '2911074'
    uid: b52f2023-948d-476b-a4dd-4e028dd575e1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: export-runner
        pod-template-hash: 7bvt5gggn9
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      karpenter.sh/do-not-disrupt: 'true'
    creationTimestamp: '2024-11-04T19:15:00Z'
    labels:
      app: export-runner
      pod-template-hash: 7bvt5gggn9
    name: export-runner-7bvt5gggn9-8ktvz
    namespace: reports
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: export-runner-7bvt5gggn9
      uid: b52f2023-948d-476b-a4dd-4e028dd575e1
    resourceVersion: '6663310'
    uid: bc0abea6-e016-40dd-9774-13c267d7fd78
  spec:
    containers:
    - image: registry.example/export:3.2
      name: runner
    nodeName: ip-10-2-21-48.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2024-11-04T20:01:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-04T19:15:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example/export:3.2
      name: runner
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-11-04T19:38:24Z'
    phase: Running
    startTime: '2024-11-04T19:15:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-11-06T05:35:00Z'
    generation: 1
    labels:
      app: cart
    name: cart
    namespace: shop
    resourceVersion: '13774558'
    uid: 0cd3061d-815a-40ab-95c4-c98c88fed0f0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cart
    template:
      metadata:
        labels:
          app: cart
      spec:
        containers:
        - image: registry.example/cart:8
          name: cart
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-11-06T05:40:36Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-06T05:35:00Z'
      message: ReplicaSet "cart-kc4clsgmhh" has successfully progressed.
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
    creationTimestamp: '2024-11-06T05:35:00Z'
    generation: 1
    name: cart-kc4clsgmhh
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cart
      uid: 0cd3061d-815a-40ab-95c4-c98c88fed0f0
    resourceVersion: '4196633'
    uid: 30b8fb0d-2761-4ffe-8766-02b5f9bc7224
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cart
        pod-template-hash: kc4clsgmhh
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-06T05:35:00Z'
    labels:
      app: cart
      pod-template-hash: kc4clsgmhh
    name: cart-kc4clsgmhh-f7lvh
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-kc4clsgmhh
      uid: 30b8fb0d-2761-4ffe-8766-02b5f9bc7224
    resourceVersion: '5331614'
    uid: 0a937bd7-d9aa-42cc-af07-333e143a8d8e
  spec:
    containers:
    - image: registry.example/cart:8
      name: cart
    nodeName: ip-10-2-20-37.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2024-11-06T05:40:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-06T05:35:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example/cart:8
      name: cart
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-11-06T05:37:48Z'
    phase: Running
    startTime: '2024-11-06T05:35:00Z'
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2024-09-27T10:15:00Z'
    generation: 1
    name: aws-node
    namespace: kube-system
    resourceVersion: '398777'
    uid: f6fc7c1a-2627-40be-81b0-75967afcc27c
  spec:
    selector:
      matchLabels:
        app: aws-node
    template:
      metadata:
        labels:
          app: aws-node
      spec:
        containers:
        - image: public.ecr.aws/eks/amazon-k8s-cni:v1.18.5
          name: aws-node
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    observedGeneration: 1
    updatedNumberScheduled: 3
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-04T15:56:00Z'
    labels:
      app: aws-node
    name: aws-node-m5mn8
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: aws-node
      uid: f6fc7c1a-2627-40be-81b0-75967afcc27c
    resourceVersion: '207959'
    uid: b936561a-25d9-4458-bcbc-b779340b19c7
  spec:
    containers:
    - image: public.ecr.aws/eks/amazon-k8s-cni:v1.18.5
      name: aws-node
    nodeName: ip-10-2-21-48.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2024-11-04T16:46:47Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-04T15:56:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: public.ecr.aws/eks/amazon-k8s-cni:v1.18.5
      name: aws-node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-11-04T16:21:24Z'
    phase: Running
    startTime: '2024-11-04T15:56:00Z'
- apiVersion: v1
  count: 540
  firstTimestamp: '2024-11-05T15:55:00Z'
  involvedObject:
    apiVersion: v1
    kind: Node
    name: ip-10-2-21-48.ec2.internal
    uid: 83707bef-9348-458d-affa-55826fb3662c
  kind: Event
  lastTimestamp: '2024-11-06T10:14:00Z'
  message: Failed to drain node, 2 pods are waiting to be evicted
  metadata:
    creationTimestamp: '2024-11-05T15:55:00Z'
    name: ip-10-2-21-48.ec2.internal.1890eee1e2bbef7d
    namespace: default
    resourceVersion: '14529519'
    uid: 095c5521-5456-4ac7-b8fe-3a5970d8f3e7
  reason: FailedDraining
  source:
    component: karpenter
  type: Warning
- apiVersion: v1
  count: 531
  firstTimestamp: '2024-11-05T15:56:00Z'
  involvedObject:
    apiVersion: v1
    kind: Node
    name: ip-10-2-21-48.ec2.internal
    uid: 83707bef-9348-458d-affa-55826fb3662c
  kind: Event
  lastTimestamp: '2024-11-06T10:14:00Z'
  message: 'Cannot disrupt Node: state node is marked for deletion'
  metadata:
    creationTimestamp: '2024-11-05T15:56:00Z'
    name: ip-10-2-21-48.ec2.internal.18ec44cac1b61f9b
    namespace: default
    resourceVersion: '6947481'
    uid: 6633d14f-a978-4cf2-93a9-23d5d894b1fe
  reason: DisruptionBlocked
  source:
    component: karpenter
  type: Normal
kind: List
