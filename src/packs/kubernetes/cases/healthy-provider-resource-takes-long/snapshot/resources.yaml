apiVersion: v1
items:
- apiVersion: rds.aws.upbound.io/v1beta1
  kind: Instance
  metadata:
    creationTimestamp: '2026-04-21T14:05:00Z'
    generation: 1
    name: orders
    uid: 6e7db456-eae7-5d9b-8e8e-0f9d874fe3d3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:05:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-04-21T14:05:00Z'
      reason: Creating
      status: 'False'
      type: Ready
- apiVersion: rds.aws.upbound.io/v1beta1
  kind: Instance
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:18:00Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 1
    name: old
    uid: 7eea4d03-0a5a-581c-9119-505fc69df378
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: ReconcileSuccess
      status: 'True'
      type: Synced
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      reason: Deleting
      status: 'False'
      type: Ready
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: crossplane
    name: crossplane
    namespace: crossplane-system
    uid: 95cbe55a-afed-54ed-8916-430760888aeb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: crossplane
    template:
      metadata:
        labels:
          app: crossplane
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
      app: crossplane
    name: crossplane-p476d4gkj-49bmp
    namespace: crossplane-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: crossplane-p476d4gkj
      uid: c0f23ded-5de5-5387-8684-a05637db7598
    uid: 50dc62b2-c776-5432-a51d-18888f0b5846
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
