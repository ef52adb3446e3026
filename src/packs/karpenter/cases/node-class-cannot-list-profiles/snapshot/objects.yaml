apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-04-18T12:00:00Z'
    labels:
      kubernetes.io/hostname: ip-10-2-1-10.ec2.internal
    name: ip-10-2-1-10.ec2.internal
    resourceVersion: '4365257'
    uid: 6d2612d9-3380-462f-b041-47b0674b759f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-05-28T11:59:30Z'
      lastTransitionTime: '2026-04-18T12:00:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-05-25T12:00:00Z'
    generation: 1
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
    name: karpenter
    namespace: kube-system
    resourceVersion: '14779502'
    uid: 4c5b92cc-151a-4207-b6f2-1c229892467b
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
        - image: public.ecr.aws/karpenter/controller:1.8.2
          name: controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-05-25T13:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-05-25T12:00:00Z'
      message: ReplicaSet "karpenter-frlgxqgdsr" has successfully progressed.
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
    creationTimestamp: '2026-05-25T12:00:00Z'
    generation: 1
    name: karpenter-frlgxqgdsr
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: karpenter
      uid: 4c5b92cc-151a-4207-b6f2-1c229892467b
    resourceVersion: '12659358'
    uid: 0f0a1823-d464-4317-bb0e-a3541c9c0004
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: karpenter
        pod-template-hash: frlgxqgdsr
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-25T12:00:00Z'
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
      pod-template-hash: frlgxqgdsr
    name: karpenter-frlgxqgdsr-zgblm
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: karpenter-frlgxqgdsr
      uid: 0f0a1823-d464-4317-bb0e-a3541c9c0004
    resourceVersion: '9677675'
    uid: f6c063cc-cfed-4182-b100-bc38bb282ddb
  spec:
    containers:
    - image: public.ecr.aws/karpenter/controller:1.8.2
      name: controller
    nodeName: ip-10-2-1-10.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2026-05-25T13:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-25T12:00:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: public.ecr.aws/karpenter/controller:1.8.2
      name: controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-25T12:43:12Z'
    phase: Running
    startTime: '2026-05-25T12:00:00Z'
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    creationTimestamp: '2026-04-18T12:00:00Z'
    finalizers:
    - karpenter.k8s.aws/termination
    generation: 1
    name: default
    resourceVersion: '3717541'
    uid: bed71d02-2e4f-4eba-9ad3-7b5214f8f99d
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
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: AMIsReady
      status: 'True'
      type: AMIsReady
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: SubnetsReady
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: SecurityGroupsReady
      status: 'True'
      type: SecurityGroupsReady
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: InstanceProfileReady
      status: 'True'
      type: InstanceProfileReady
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    instanceProfile: main_66578539715191502
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-04-18T12:00:00Z'
    generation: 1
    name: default
    resourceVersion: '4173376'
    uid: 40e21885-582c-4b15-8b29-fd7a6373f1c4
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
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: ValidationSucceeded
      status: 'True'
      type: ValidationSucceeded
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: NodeClassReady
      status: 'True'
      type: NodeClassReady
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2026-05-26T12:00:00Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-m698p
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: 40e21885-582c-4b15-8b29-fd7a6373f1c4
    resourceVersion: '10651593'
    uid: 621c6e12-5960-4e62-a455-bb58f899f91e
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
    - lastTransitionTime: '2026-05-26T12:00:36Z'
      message: ''
      reason: Launched
      status: 'True'
      type: Launched
    - lastTransitionTime: '2026-05-26T12:00:36Z'
      message: ''
      reason: Registered
      status: 'True'
      type: Registered
    - lastTransitionTime: '2026-05-26T12:00:36Z'
      message: ''
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-26T12:00:36Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    nodeName: ip-10-2-20-37.ec2.internal
    providerID: aws:///us-east-1a/i-00917bc34e3b0e6df
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-05-26T12:00:30Z'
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
      name: default-m698p
      uid: 621c6e12-5960-4e62-a455-bb58f899f91e
    resourceVersion: '2308767'
    uid: 17564498-01a4-481b-b1b9-86234f1d0ced
  spec:
    providerID: aws:///us-east-1a/i-00917bc34e3b0e6df
  status:
    conditions:
    - lastTransitionTime: '2026-05-26T12:00:30Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-05-26T12:00:30Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-05-28T11:59:30Z'
      lastTransitionTime: '2026-05-26T12:00:30Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    creationTimestamp: '2026-04-18T12:00:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-05-27T11:00:00Z'
    finalizers:
    - karpenter.k8s.aws/termination
    generation: 1
    name: gpu
    resourceVersion: '13619294'
    uid: 4ccbdbcb-4102-4e4b-84d3-e3e0e2d8a4a4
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
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: AMIsReady
      status: 'True'
      type: AMIsReady
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: SubnetsReady
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: SecurityGroupsReady
      status: 'True'
      type: SecurityGroupsReady
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: InstanceProfileReady
      status: 'True'
      type: InstanceProfileReady
    - lastTransitionTime: '2026-04-18T12:00:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    instanceProfile: main_23217058753757911
kind: List
