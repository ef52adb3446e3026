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
    uid: dfd731ab-ce10-4d80-a20a-600c291cce6a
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
      message: ReplicaSet "capi-controller-manager-x46v4v72h" has successfully progressed.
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
      pod-template-hash: x46v4v72h
    name: capi-controller-manager-x46v4v72h
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: dfd731ab-ce10-4d80-a20a-600c291cce6a
    uid: a4ed2857-8cb5-4a2d-bb80-c3bc9b00632a
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
        pod-template-hash: x46v4v72h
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
      pod-template-hash: x46v4v72h
    name: capi-controller-manager-x46v4v72h-85xqt
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-x46v4v72h
      uid: a4ed2857-8cb5-4a2d-bb80-c3bc9b00632a
    uid: 8d883229-b1e2-4c33-b5c3-2568af60107d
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
    uid: f278267e-bf43-44e5-8856-fa0e24235511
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
      message: ReplicaSet "capa-controller-manager-96jfnj4df" has successfully progressed.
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
      pod-template-hash: 96jfnj4df
    name: capa-controller-manager-96jfnj4df
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capa-controller-manager
      uid: f278267e-bf43-44e5-8856-fa0e24235511
    uid: 09db2f3d-95d5-488a-ac60-09854f887737
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-aws
        control-plane: controller-manager
        pod-template-hash: 96jfnj4df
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
      pod-template-hash: 96jfnj4df
    name: capa-controller-manager-96jfnj4df-925n5
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capa-controller-manager-96jfnj4df
      uid: 09db2f3d-95d5-488a-ac60-09854f887737
    uid: b28772b3-e4a1-474e-b1f1-b101d2e61a1f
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
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - awsmanagedcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: auk
    name: auk
    namespace: eks
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: auk
      uid: 43747fff-1a01-4dc5-bcf1-95d1be73b788
    uid: 1f23d91c-a3fd-4dfe-8cc8-65363881610b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: auk
    namespace: eks
    uid: 43747fff-1a01-4dc5-bcf1-95d1be73b788
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSManagedCluster
      name: auk
      namespace: eks
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSManagedMachinePool
  metadata:
    creationTimestamp: '2026-03-17T09:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: auk
    name: auk-spot
    namespace: eks
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachinePool
      name: auk-spot
      uid: 58c01a8b-a557-46dd-b6af-a239a0e4a4f9
    uid: 65117bcd-3a27-442a-9963-4aa132dce6a9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:31:00Z'
      message: 'failed to create nodegroup: AccessDeniedException: User: arn:aws:sts::210987654321:assumed-role/capa-controllers/1 is not authorized to perform: iam:PassRole on resource: arn:aws:iam::210987654321:role/auk-nodes'
      reason: EKSNodegroupReconciliationFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:31:00Z'
      message: 'failed to create nodegroup: AccessDeniedException: User: arn:aws:sts::210987654321:assumed-role/capa-controllers/1 is not authorized to perform: iam:PassRole on resource: arn:aws:iam::210987654321:role/auk-nodes'
      reason: EKSNodegroupReconciliationFailed
      severity: Error
      status: 'False'
      type: EKSNodegroupReady
    - lastTransitionTime: '2026-03-17T09:31:00Z'
      status: 'True'
      type: IAMNodegroupRolesReady
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachinePool
  metadata:
    creationTimestamp: '2026-03-17T09:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: auk
    name: auk-spot
    namespace: eks
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: auk
      uid: 43747fff-1a01-4dc5-bcf1-95d1be73b788
    uid: 58c01a8b-a557-46dd-b6af-a239a0e4a4f9
  spec:
    clusterName: auk
    replicas: 2
    template:
      spec:
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSManagedMachinePool
          name: auk-spot
          namespace: eks
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:31:00Z'
      message: 'failed to create nodegroup: AccessDeniedException: User: arn:aws:sts::210987654321:assumed-role/capa-controllers/1 is not authorized to perform: iam:PassRole on resource: arn:aws:iam::210987654321:role/auk-nodes'
      reason: EKSNodegroupReconciliationFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:31:00Z'
      message: 'failed to create nodegroup: AccessDeniedException: User: arn:aws:sts::210987654321:assumed-role/capa-controllers/1 is not authorized to perform: iam:PassRole on resource: arn:aws:iam::210987654321:role/auk-nodes'
      reason: EKSNodegroupReconciliationFailed
      severity: Error
      status: 'False'
      type: InfrastructureReady
    phase: Provisioning
kind: List
