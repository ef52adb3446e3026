apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-08-15T15:00:00Z'
    labels:
      kubernetes.io/hostname: ip-10-2-1-10.ec2.internal
    name: ip-10-2-1-10.ec2.internal
    resourceVersion: '10164316'
    uid: 00051de1-0a65-497d-a2bc-bf8c6d14e77a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-15T15:00:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-08-15T15:00:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-09-24T14:59:30Z'
      lastTransitionTime: '2025-08-15T15:00:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-09-21T15:00:00Z'
    generation: 1
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
    name: karpenter
    namespace: kube-system
    resourceVersion: '390750'
    uid: 2c3ac0fe-f414-428e-af37-789c5ab785ab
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
        - image: public.ecr.aws/karpenter/controller:1.6.3
          name: controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-09-21T16:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-09-21T15:00:00Z'
      message: ReplicaSet "karpenter-gcknhzmnwb" has successfully progressed.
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
    creationTimestamp: '2025-09-21T15:00:00Z'
    generation: 1
    name: karpenter-gcknhzmnwb
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: karpenter
      uid: 2c3ac0fe-f414-428e-af37-789c5ab785ab
    resourceVersion: '5392241'
    uid: 90bdef3c-f85e-42a5-91cc-393752ed3b25
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: karpenter
        pod-template-hash: gcknhzmnwb
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-09-21T15:00:00Z'
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
      pod-template-hash: gcknhzmnwb
    name: karpenter-gcknhzmnwb-fff5n
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: karpenter-gcknhzmnwb
      uid: 90bdef3c-f85e-42a5-91cc-393752ed3b25
    resourceVersion: '8226660'
    uid: 0ed13e8a-fb3b-40c1-810f-6f0e554bcf26
  spec:
    containers:
    - image: public.ecr.aws/karpenter/controller:1.6.3
      name: controller
    nodeName: ip-10-2-1-10.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2025-09-21T16:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-21T15:00:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: public.ecr.aws/karpenter/controller:1.6.3
      name: controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-09-21T15:43:12Z'
    phase: Running
    startTime: '2025-09-21T15:00:00Z'
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    creationTimestamp: '2025-08-15T15:00:00Z'
    finalizers:
    - karpenter.k8s.aws/termination
    generation: 1
    name: default
    resourceVersion: '4337454'
    uid: b29df763-cc61-4234-aad3-b7da9a7c257e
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
    - lastTransitionTime: '2025-08-15T15:00:00Z'
      message: ''
      reason: AMIsReady
      status: 'True'
      type: AMIsReady
    - lastTransitionTime: '2025-08-15T15:00:00Z'
      message: ''
      reason: SubnetsReady
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2025-08-15T15:00:00Z'
      message: ''
      reason: SecurityGroupsReady
      status: 'True'
      type: SecurityGroupsReady
    - lastTransitionTime: '2025-08-15T15:00:00Z'
      message: ''
      reason: InstanceProfileReady
      status: 'True'
      type: InstanceProfileReady
    - lastTransitionTime: '2025-08-15T15:00:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    instanceProfile: main_14209635517124552
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    creationTimestamp: '2025-08-15T15:00:00Z'
    generation: 1
    name: default
    resourceVersion: '2011196'
    uid: 0942de61-b3ad-4a70-9139-f36398a62f73
  spec:
    disruption:
      budgets:
      - duration: 14h
        nodes: '0'
        schedule: 0 6 * * mon-fri
      - nodes: '1'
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
    - lastTransitionTime: '2025-08-15T15:00:00Z'
      message: ''
      reason: ValidationSucceeded
      status: 'True'
      type: ValidationSucceeded
    - lastTransitionTime: '2025-08-15T15:00:00Z'
      message: ''
      reason: NodeClassReady
      status: 'True'
      type: NodeClassReady
    - lastTransitionTime: '2025-08-15T15:00:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2025-09-18T15:00:00Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-mbst8
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: 0942de61-b3ad-4a70-9139-f36398a62f73
    resourceVersion: '13807066'
    uid: 7af4019b-33b5-4773-8692-b7466973860a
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
    - lastTransitionTime: '2025-09-18T15:00:36Z'
      message: ''
      reason: Launched
      status: 'True'
      type: Launched
    - lastTransitionTime: '2025-09-18T15:00:36Z'
      message: ''
      reason: Registered
      status: 'True'
      type: Registered
    - lastTransitionTime: '2025-09-18T15:00:36Z'
      message: ''
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2025-09-18T15:00:36Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-24T09:50:00Z'
      message: AMIDrift
      reason: AMIDrift
      status: 'True'
      type: Drifted
    nodeName: ip-10-2-20-37.ec2.internal
    providerID: aws:///us-east-1a/i-03f6ce696859a51fe
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-09-18T15:00:30Z'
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
      name: default-mbst8
      uid: 7af4019b-33b5-4773-8692-b7466973860a
    resourceVersion: '616107'
    uid: 35f544e4-ab3f-4fab-a8ae-895481b6daf6
  spec:
    providerID: aws:///us-east-1a/i-03f6ce696859a51fe
  status:
    conditions:
    - lastTransitionTime: '2025-09-18T15:00:30Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-09-18T15:00:30Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-09-24T14:59:30Z'
      lastTransitionTime: '2025-09-18T15:00:30Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2025-09-18T13:50:00Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-jmsfk
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: 0942de61-b3ad-4a70-9139-f36398a62f73
    resourceVersion: '6235151'
    uid: 9090051a-f1c9-42b5-80cd-d359994a7c4d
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
    - lastTransitionTime: '2025-09-18T13:50:36Z'
      message: ''
      reason: Launched
      status: 'True'
      type: Launched
    - lastTransitionTime: '2025-09-18T13:50:36Z'
      message: ''
      reason: Registered
      status: 'True'
      type: Registered
    - lastTransitionTime: '2025-09-18T13:50:36Z'
      message: ''
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2025-09-18T13:50:36Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-24T09:50:00Z'
      message: AMIDrift
      reason: AMIDrift
      status: 'True'
      type: Drifted
    nodeName: ip-10-2-21-48.ec2.internal
    providerID: aws:///us-east-1a/i-0210944c0fa4e41f0
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-09-18T13:50:30Z'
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
      name: default-jmsfk
      uid: 9090051a-f1c9-42b5-80cd-d359994a7c4d
    resourceVersion: '15983384'
    uid: 38d07d84-48c7-4ca3-b7ed-848bbc2528e9
  spec:
    providerID: aws:///us-east-1a/i-0210944c0fa4e41f0
  status:
    conditions:
    - lastTransitionTime: '2025-09-18T13:50:30Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-09-18T13:50:30Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-09-24T14:59:30Z'
      lastTransitionTime: '2025-09-18T13:50:30Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2025-09-18T12:40:00Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-nf58m
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: 0942de61-b3ad-4a70-9139-f36398a62f73
    resourceVersion: '1254901'
    uid: 11629e08-078a-4b1d-9bf9-afd8b9df6454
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
    - lastTransitionTime: '2025-09-18T12:40:36Z'
      message: ''
      reason: Launched
      status: 'True'
      type: Launched
    - lastTransitionTime: '2025-09-18T12:40:36Z'
      message: ''
      reason: Registered
      status: 'True'
      type: Registered
    - lastTransitionTime: '2025-09-18T12:40:36Z'
      message: ''
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2025-09-18T12:40:36Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-24T09:50:00Z'
      message: AMIDrift
      reason: AMIDrift
      status: 'True'
      type: Drifted
    nodeName: ip-10-2-22-59.ec2.internal
    providerID: aws:///us-east-1a/i-0406fd36ac6270d79
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-09-18T12:40:30Z'
    finalizers:
    - karpenter.sh/termination
    labels:
      karpenter.sh/initialized: 'true'
      karpenter.sh/nodepool: default
      karpenter.sh/registered: 'true'
      kubernetes.io/hostname: ip-10-2-22-59.ec2.internal
    name: ip-10-2-22-59.ec2.internal
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      name: default-nf58m
      uid: 11629e08-078a-4b1d-9bf9-afd8b9df6454
    resourceVersion: '3900201'
    uid: 10dcffc2-48b6-4412-aa2e-93d6aed04983
  spec:
    providerID: aws:///us-east-1a/i-0406fd36ac6270d79
  status:
    conditions:
    - lastTransitionTime: '2025-09-18T12:40:30Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-09-18T12:40:30Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-09-24T14:59:30Z'
      lastTransitionTime: '2025-09-18T12:40:30Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-09-24T11:40:00Z'
    generation: 1
    labels:
      app: trainer
    name: trainer
    namespace: ml
    resourceVersion: '2687369'
    uid: 5da88ec0-74d2-42db-a11e-90ac8fde5bdb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: trainer
    template:
      metadata:
        labels:
          app: trainer
      spec:
        containers:
        - image: registry.example/train:9
          name: app
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-09-24T11:44:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-09-24T11:40:00Z'
      message: ReplicaSet "trainer-vjm5l7x8dp" has successfully progressed.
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
    creationTimestamp: '2025-09-24T11:40:00Z'
    generation: 1
    name: trainer-vjm5l7x8dp
    namespace: ml
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: trainer
      uid: 5da88ec0-74d2-42db-a11e-90ac8fde5bdb
    resourceVersion: '5570931'
    uid: 06acf44b-266f-4ddd-814f-fc915c2cace4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: trainer
        pod-template-hash: vjm5l7x8dp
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
    creationTimestamp: '2025-09-24T11:40:00Z'
    labels:
      app: trainer
      pod-template-hash: vjm5l7x8dp
    name: trainer-vjm5l7x8dp-qx6gj
    namespace: ml
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: trainer-vjm5l7x8dp
      uid: 06acf44b-266f-4ddd-814f-fc915c2cace4
    resourceVersion: '1123348'
    uid: dc3f16b9-154d-4483-b87c-dbf8d87fc635
  spec:
    containers:
    - image: registry.example/train:9
      name: app
    nodeName: ip-10-2-22-59.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2025-09-24T11:44:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-24T11:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example/train:9
      name: app
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-09-24T11:42:00Z'
    phase: Running
    startTime: '2025-09-24T11:40:00Z'
- apiVersion: v1
  count: 29
  firstTimestamp: '2025-09-24T14:02:00Z'
  involvedObject:
    apiVersion: v1
    kind: Node
    name: ip-10-2-22-59.ec2.internal
    uid: 10dcffc2-48b6-4412-aa2e-93d6aed04983
  kind: Event
  lastTimestamp: '2025-09-24T14:59:00Z'
  message: Pod has "karpenter.sh/do-not-disrupt" annotation (Pod=ml/trainer-vjm5l7x8dp-qx6gj)
  metadata:
    creationTimestamp: '2025-09-24T14:02:00Z'
    name: ip-10-2-22-59.ec2.internal.18210944c0fa4e41
    namespace: default
    resourceVersion: '4391426'
    uid: 8a9a0cf1-3db4-40ea-b161-c7185a7ca9f3
  reason: DisruptionBlocked
  source:
    component: karpenter
  type: Normal
- apiVersion: v1
  count: 58
  firstTimestamp: '2025-09-24T14:01:00Z'
  involvedObject:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    name: default
    uid: 0942de61-b3ad-4a70-9139-f36398a62f73
  kind: Event
  lastTimestamp: '2025-09-24T14:59:00Z'
  message: No allowed disruptions for disruption reason Drifted due to blocking budget
  metadata:
    creationTimestamp: '2025-09-24T14:01:00Z'
    name: default.18406fd36ac6270d
    namespace: default
    resourceVersion: '7485852'
    uid: 34d6ac9c-cae0-4699-b788-33f607e940c3
  reason: DisruptionBlocked
  source:
    component: karpenter
  type: Normal
kind: List
