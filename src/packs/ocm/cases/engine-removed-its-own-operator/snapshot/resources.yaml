apiVersion: v1
items:
- apiVersion: multicluster.openshift.io/v1
  kind: MultiClusterEngine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T09:30:00Z'
    finalizers:
    - finalizer.multicluster.openshift.io
    generation: 1
    name: engine
    uid: dcaa9e64-7eca-53e2-91f2-c878adeb8ef4
  spec: {}
  status:
    phase: Uninstalling
- apiVersion: operator.open-cluster-management.io/v1
  kind: ClusterManager
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T09:35:00Z'
    finalizers:
    - operator.open-cluster-management.io/cluster-manager-cleanup
    generation: 1
    name: cluster-manager
    ownerReferences:
    - apiVersion: multicluster.openshift.io/v1
      controller: true
      kind: MultiClusterEngine
      name: engine
      uid: dcaa9e64-7eca-53e2-91f2-c878adeb8ef4
    uid: 69bd919a-2817-5495-a60c-531da93fc0a4
  spec: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: multicluster-engine-operator
    name: multicluster-engine-operator
    namespace: multicluster-engine
    uid: dc1ecda3-7f2a-5c75-8edc-f7e626e0d6d1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: multicluster-engine-operator
    template:
      metadata:
        labels:
          app: multicluster-engine-operator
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
      app: multicluster-engine-operator
    name: multicluster-engine-operator-gkmbplbr6-9jtv2
    namespace: multicluster-engine
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: multicluster-engine-operator-gkmbplbr6
      uid: 4ef1c286-414f-5dfd-86da-488df1b8b67c
    uid: dfae1e3b-289e-5ada-87b2-d72fa536ec49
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
