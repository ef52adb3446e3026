apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-20T23:30:00Z'
    generation: 1
    name: shop-7
    uid: 5f28e6c5-6841-50ce-8c24-014039708b51
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      message: 'Some resources are remaining: manifestworks.work.open-cluster-management.io has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-04-20T23:30:00Z'
      message: 'Some content in the namespace has finalizers remaining: cluster.open-cluster-management.io/manifest-work-cleanup in 1 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: work.open-cluster-management.io/v1
  kind: ManifestWork
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-20T23:30:00Z'
    finalizers:
    - cluster.open-cluster-management.io/manifest-work-cleanup
    generation: 1
    name: addon-cluster-proxy-deploy-0
    namespace: shop-7
    uid: 25091f18-0aaf-5d0b-9a07-8490c519ab5f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Applied
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Available
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: shop-8
    uid: 7099d150-ed92-5aa5-9ce5-319df9548e69
  spec:
    hubAcceptsClient: true
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: ManagedClusterAvailable
      status: 'True'
      type: ManagedClusterConditionAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: cluster-manager-work-webhook
    name: cluster-manager-work-webhook
    namespace: open-cluster-management-hub
    uid: c380cbb2-a36f-5f4b-9346-c1d98d026756
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-manager-work-webhook
    template:
      metadata:
        labels:
          app: cluster-manager-work-webhook
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: cluster-manager-work-webhook
    name: cluster-manager-work-webhook-p2qld66cb-hsstd
    namespace: open-cluster-management-hub
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-manager-work-webhook-p2qld66cb
      uid: 14692690-0535-576c-a0b8-efc4d36b7acc
    uid: 360b0eba-408b-5026-b87b-12ecbb25da77
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: cluster-manager
    name: cluster-manager
    namespace: open-cluster-management
    uid: 74219bab-6fd8-52b6-a8d1-6f7d38bc7d94
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-manager
    template:
      metadata:
        labels:
          app: cluster-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: cluster-manager
    name: cluster-manager-bkv9dmwcw-kpkpz
    namespace: open-cluster-management
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-manager-bkv9dmwcw
      uid: 5540a679-94d8-5222-b815-b81c346178e9
    uid: 8c552c6c-59e2-5ca8-853a-da74a38cc5f1
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
kind: List
