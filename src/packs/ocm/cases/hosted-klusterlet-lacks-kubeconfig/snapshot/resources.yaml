apiVersion: v1
items:
- apiVersion: operator.open-cluster-management.io/v1
  kind: Klusterlet
  metadata:
    creationTimestamp: '2026-04-21T07:50:00Z'
    deletionTimestamp: '2026-04-21T09:30:00Z'
    finalizers:
    - operator.open-cluster-management.io/klusterlet-cleanup
    generation: 1
    name: klusterlet-dune
    uid: e6fcad90-8e15-59fd-ae2a-d93924431315
  spec:
    deployOption:
      mode: Hosted
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T07:51:00Z'
      message: 'Failed to build managed cluster clients: secrets "external-managed-kubeconfig" not found'
      reason: KlusterletPrepareFailed
      status: 'False'
      type: ReadyToApply
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: klusterlet
    name: klusterlet
    namespace: open-cluster-management
    uid: 3f68001d-cd49-5199-9ecb-a9d06b7dc007
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: klusterlet
    template:
      metadata:
        labels:
          app: klusterlet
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
      app: klusterlet
    name: klusterlet-5z8fqmg7v-zvmzv
    namespace: open-cluster-management
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: klusterlet-5z8fqmg7v
      uid: fba917e7-eba5-5918-b004-ff140d25e509
    uid: 40f6f055-b723-5e54-925e-cdaa5d46223c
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
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: local-cluster
    uid: b38f3012-ec69-5319-bfa2-40d9bf300266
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
kind: List
