apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
    name: capi-controller-manager
    namespace: capi-system
    uid: 4a5230ac-a3f9-44f0-a796-daff49083b88
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: cluster-api
          control-plane: controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "capi-controller-manager-nb84zjkpf" has successfully progressed.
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
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
      pod-template-hash: nb84zjkpf
    name: capi-controller-manager-nb84zjkpf
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 4a5230ac-a3f9-44f0-a796-daff49083b88
    uid: 016185e7-2beb-496d-9756-40181cdcfdec
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
        pod-template-hash: nb84zjkpf
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
      pod-template-hash: nb84zjkpf
    name: capi-controller-manager-nb84zjkpf-lgwnv
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-nb84zjkpf
      uid: 016185e7-2beb-496d-9756-40181cdcfdec
    uid: c6e5907c-5c4d-4993-823e-129f7105ddfc
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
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
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-aws
      control-plane: controller-manager
    name: capa-controller-manager
    namespace: capa-system
    uid: 39518782-a9b8-42d2-92c4-3f71efd60fc2
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-aws
        control-plane: controller-manager
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: infrastructure-aws
          control-plane: controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "capa-controller-manager-kgcxbhgd4" has successfully progressed.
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
      cluster.x-k8s.io/provider: infrastructure-aws
      control-plane: controller-manager
      pod-template-hash: kgcxbhgd4
    name: capa-controller-manager-kgcxbhgd4
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capa-controller-manager
      uid: 39518782-a9b8-42d2-92c4-3f71efd60fc2
    uid: a3a28154-94ec-4552-b6cc-b9ed7f56fe08
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-aws
        control-plane: controller-manager
        pod-template-hash: kgcxbhgd4
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      cluster.x-k8s.io/provider: infrastructure-aws
      control-plane: controller-manager
      pod-template-hash: kgcxbhgd4
    name: capa-controller-manager-kgcxbhgd4-4v7nh
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capa-controller-manager-kgcxbhgd4
      uid: a3a28154-94ec-4552-b6cc-b9ed7f56fe08
    uid: 499e9fad-f3ed-4ea3-8f46-2ade77f58611
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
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
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSManagedCluster
  metadata:
    creationTimestamp: '2026-03-17T10:08:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: puffin
    name: puffin
    namespace: eks
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: puffin
      uid: e4d68006-d571-4be5-a03b-8343c6cc60bc
    uid: 8102305a-c25d-42f9-ad86-a0a2a4dc5316
  spec: {}
  status: {}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-17T10:08:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: puffin
    namespace: eks
    uid: e4d68006-d571-4be5-a03b-8343c6cc60bc
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      name: puffin
      namespace: eks
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSManagedCluster
      name: puffin
      namespace: eks
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:08:00Z'
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T10:08:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-03-17T10:08:00Z'
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    infrastructureReady: false
    phase: Provisioning
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata:
    creationTimestamp: '2026-03-17T10:08:00Z'
    finalizers:
    - awsmanagedcontrolplane.controlplane.cluster.x-k8s.io
    generation: 1
    name: puffin
    namespace: eks
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: puffin
      uid: e4d68006-d571-4be5-a03b-8343c6cc60bc
    uid: 97eea7fc-7da4-4080-b7a4-008ba8b47fa0
  spec:
    region: eu-west-1
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:12:00Z'
      message: 8 of 9 completed
      reason: creating
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T10:12:00Z'
      status: 'True'
      type: EKSControlPlaneCreating
    - lastTransitionTime: '2026-03-17T10:12:00Z'
      reason: creating
      severity: Info
      status: 'False'
      type: EKSControlPlaneReady
    - lastTransitionTime: '2026-03-17T10:09:00Z'
      status: 'True'
      type: VpcReady
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSManagedMachinePool
  metadata:
    creationTimestamp: '2026-03-17T10:08:00Z'
    generation: 1
    name: puffin-0
    namespace: eks
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachinePool
      name: puffin-0
      uid: 974d26d3-10d5-4858-96ad-b5624b5ae9ae
    uid: f4e2bdac-b369-4c39-b57e-88330c936a09
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:08:00Z'
      reason: WaitingForEKSControlPlane
      severity: Info
      status: 'False'
      type: EKSNodegroupReady
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachinePool
  metadata:
    creationTimestamp: '2026-03-17T10:08:00Z'
    generation: 1
    name: puffin-0
    namespace: eks
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: puffin
      uid: e4d68006-d571-4be5-a03b-8343c6cc60bc
    uid: 974d26d3-10d5-4858-96ad-b5624b5ae9ae
  spec:
    clusterName: puffin
    replicas: 2
    template:
      spec:
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSManagedMachinePool
          name: puffin-0
          namespace: eks
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:08:00Z'
      reason: WaitingForEKSControlPlane
      severity: Info
      status: 'False'
      type: Ready
    phase: Provisioning
kind: List
