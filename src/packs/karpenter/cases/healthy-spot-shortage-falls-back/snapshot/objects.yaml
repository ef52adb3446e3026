apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-06-26T08:02:00Z'
    labels:
      kubernetes.io/hostname: ip-10-2-1-10.ec2.internal
    name: ip-10-2-1-10.ec2.internal
    resourceVersion: '1791567'
    uid: bb3b09e6-2d59-48c6-864f-00d32add694b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-26T08:02:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-06-26T08:02:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-08-05T08:01:30Z'
      lastTransitionTime: '2025-06-26T08:02:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-08-02T08:02:00Z'
    generation: 1
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
    name: karpenter
    namespace: kube-system
    resourceVersion: '1718649'
    uid: 1f36a5f7-cde8-48cb-9d84-1d80ce169845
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
        - image: public.ecr.aws/karpenter/controller:1.6.1
          name: controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-08-02T09:28:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-02T08:02:00Z'
      message: ReplicaSet "karpenter-hzb5wxqjpt" has successfully progressed.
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
    creationTimestamp: '2025-08-02T08:02:00Z'
    generation: 1
    name: karpenter-hzb5wxqjpt
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: karpenter
      uid: 1f36a5f7-cde8-48cb-9d84-1d80ce169845
    resourceVersion: '7102144'
    uid: e3886c2e-33f1-49e8-9166-140ebb7ee7d5
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: karpenter
        pod-template-hash: hzb5wxqjpt
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-02T08:02:00Z'
    labels:
      app: karpenter
      app.kubernetes.io/name: karpenter
      pod-template-hash: hzb5wxqjpt
    name: karpenter-hzb5wxqjpt-ngr7h
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: karpenter-hzb5wxqjpt
      uid: e3886c2e-33f1-49e8-9166-140ebb7ee7d5
    resourceVersion: '8033249'
    uid: f44575c6-f00b-4595-a1da-1dc3e59f3976
  spec:
    containers:
    - image: public.ecr.aws/karpenter/controller:1.6.1
      name: controller
    nodeName: ip-10-2-1-10.ec2.internal
  status:
    conditions:
    - lastTransitionTime: '2025-08-02T09:28:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-08-02T08:02:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: public.ecr.aws/karpenter/controller:1.6.1
      name: controller
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-08-02T08:45:12Z'
    phase: Running
    startTime: '2025-08-02T08:02:00Z'
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    creationTimestamp: '2025-06-26T08:02:00Z'
    finalizers:
    - karpenter.k8s.aws/termination
    generation: 1
    name: default
    resourceVersion: '11576241'
    uid: 00cd5e48-f28e-4620-8fb1-deb7dc04c2a3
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
    - lastTransitionTime: '2025-06-26T08:02:00Z'
      message: ''
      reason: AMIsReady
      status: 'True'
      type: AMIsReady
    - lastTransitionTime: '2025-06-26T08:02:00Z'
      message: ''
      reason: SubnetsReady
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2025-06-26T08:02:00Z'
      message: ''
      reason: SecurityGroupsReady
      status: 'True'
      type: SecurityGroupsReady
    - lastTransitionTime: '2025-06-26T08:02:00Z'
      message: ''
      reason: InstanceProfileReady
      status: 'True'
      type: InstanceProfileReady
    - lastTransitionTime: '2025-06-26T08:02:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    instanceProfile: main_32344392149092706
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    creationTimestamp: '2025-06-26T08:02:00Z'
    generation: 1
    name: default
    resourceVersion: '9903279'
    uid: a3bef2be-984e-4978-95c6-4efe9b0959a9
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
    - lastTransitionTime: '2025-06-26T08:02:00Z'
      message: ''
      reason: ValidationSucceeded
      status: 'True'
      type: ValidationSucceeded
    - lastTransitionTime: '2025-06-26T08:02:00Z'
      message: ''
      reason: NodeClassReady
      status: 'True'
      type: NodeClassReady
    - lastTransitionTime: '2025-06-26T08:02:00Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2025-08-04T08:02:00Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-cm24m
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: a3bef2be-984e-4978-95c6-4efe9b0959a9
    resourceVersion: '10469071'
    uid: a0bd8af4-5ce4-4d86-9172-3eb0561b312e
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
    - lastTransitionTime: '2025-08-04T08:02:36Z'
      message: ''
      reason: Launched
      status: 'True'
      type: Launched
    - lastTransitionTime: '2025-08-04T08:02:36Z'
      message: ''
      reason: Registered
      status: 'True'
      type: Registered
    - lastTransitionTime: '2025-08-04T08:02:36Z'
      message: ''
      reason: Initialized
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2025-08-04T08:02:36Z'
      message: ''
      reason: Ready
      status: 'True'
      type: Ready
    nodeName: ip-10-2-20-37.ec2.internal
    providerID: aws:///us-east-1a/i-0375a9b66ab89ab46
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-08-04T08:02:30Z'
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
      name: default-cm24m
      uid: a0bd8af4-5ce4-4d86-9172-3eb0561b312e
    resourceVersion: '7554583'
    uid: fc99a25a-30be-4d3c-a9d8-f1a769c605d0
  spec:
    providerID: aws:///us-east-1a/i-0375a9b66ab89ab46
  status:
    conditions:
    - lastTransitionTime: '2025-08-04T08:02:30Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-08-04T08:02:30Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-08-05T08:01:30Z'
      lastTransitionTime: '2025-08-04T08:02:30Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-08-05T08:00:30Z'
  involvedObject:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    name: default-tmh67
    uid: e6e87d99-14da-4b41-9516-962a30b51af9
  kind: Event
  lastTimestamp: '2025-08-05T08:00:30Z'
  message: 'NodeClaim default-tmh67 event: creating instance, insufficient capacity, with fleet error(s), InsufficientInstanceCapacity: There is no Spot capacity available that matches your request.'
  metadata:
    creationTimestamp: '2025-08-05T08:00:30Z'
    name: default-tmh67.18bd11d14d16f0de
    namespace: default
    resourceVersion: '12011458'
    uid: 535018f4-52ba-4df1-b0c2-0e3536d4c3ac
  reason: InsufficientCapacityError
  source:
    component: karpenter
  type: Warning
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    creationTimestamp: '2025-08-05T08:00:48Z'
    finalizers:
    - karpenter.sh/termination
    generation: 1
    labels:
      karpenter.sh/nodepool: default
    name: default-bw265
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: default
      uid: a3bef2be-984e-4978-95c6-4efe9b0959a9
    resourceVersion: '5529250'
    uid: 73d46c06-54c4-4aec-8e5f-24e4163318ed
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
    - lastTransitionTime: '2025-08-05T08:01:24Z'
      message: ''
      reason: Launched
      status: 'True'
      type: Launched
    - lastTransitionTime: '2025-08-05T08:01:24Z'
      message: ''
      reason: Registered
      status: 'True'
      type: Registered
    - lastTransitionTime: '2025-08-05T08:00:48Z'
      message: Node status is NotReady
      reason: NodeNotReady
      status: Unknown
      type: Initialized
    - lastTransitionTime: '2025-08-05T08:00:48Z'
      message: Initialized=Unknown
      reason: ReconcilingDependents
      status: Unknown
      type: Ready
    nodeName: ip-10-2-21-48.ec2.internal
    providerID: aws:///us-east-1a/i-0bd11d14d16f0de9d
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-08-05T08:01:18Z'
    finalizers:
    - karpenter.sh/termination
    labels:
      karpenter.sh/nodepool: default
      karpenter.sh/registered: 'true'
      kubernetes.io/hostname: ip-10-2-21-48.ec2.internal
    name: ip-10-2-21-48.ec2.internal
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      name: default-bw265
      uid: 73d46c06-54c4-4aec-8e5f-24e4163318ed
    resourceVersion: '9115038'
    uid: c9aa5b5f-6b2f-42e2-91bb-e8a5e9341a96
  spec:
    providerID: aws:///us-east-1a/i-0bd11d14d16f0de9d
  status:
    conditions:
    - lastTransitionTime: '2025-08-05T08:01:18Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-08-05T08:01:18Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastTransitionTime: '2025-08-05T08:01:18Z'
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      reason: KubeletNotReady
      status: 'False'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-08-05T08:00:12Z'
    generation: 1
    labels:
      app: render
    name: render
    namespace: batch
    resourceVersion: '3317343'
    uid: e7385895-cfa7-40e2-a9fb-8b5ef03e783f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: render
    template:
      metadata:
        labels:
          app: render
      spec:
        containers:
        - image: registry.example/render:2
          name: app
  status:
    conditions:
    - lastTransitionTime: '2025-08-05T08:00:12Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2025-08-05T08:00:12Z'
      message: ReplicaSet "render-dnq2f8pf9x" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-08-05T08:00:12Z'
    generation: 1
    name: render-dnq2f8pf9x
    namespace: batch
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: render
      uid: e7385895-cfa7-40e2-a9fb-8b5ef03e783f
    resourceVersion: '13411141'
    uid: 98da5fc7-c4e4-4a32-adcd-0120a18acd50
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: render
        pod-template-hash: dnq2f8pf9x
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-05T08:00:12Z'
    labels:
      app: render
      pod-template-hash: dnq2f8pf9x
    name: render-dnq2f8pf9x-7qr9n
    namespace: batch
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: render-dnq2f8pf9x
      uid: 98da5fc7-c4e4-4a32-adcd-0120a18acd50
    resourceVersion: '10695600'
    uid: a13f2d5d-5ad0-41ad-9894-41c75d395d5e
  spec:
    containers:
    - image: registry.example/render:2
      name: app
  status:
    conditions:
    - lastTransitionTime: '2025-08-05T08:00:12Z'
      message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 2 Insufficient cpu.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-08-05T08:00:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: render-dnq2f8pf9x-7qr9n
    namespace: batch
    uid: a13f2d5d-5ad0-41ad-9894-41c75d395d5e
  kind: Event
  lastTimestamp: '2025-08-05T08:01:00Z'
  message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 2 Insufficient cpu.'
  metadata:
    creationTimestamp: '2025-08-05T08:00:12Z'
    name: render-dnq2f8pf9x-7qr9n.180603dd8c5be700
    namespace: batch
    resourceVersion: '5162266'
    uid: a1e528a0-6de8-4a5b-8599-441f792b2e78
  reason: FailedScheduling
  source:
    component: default-scheduler
  type: Warning
kind: List
