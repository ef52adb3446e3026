apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-21T12:30:00Z'
    generation: 1
    labels:
      app: kamaji
      app.kubernetes.io/name: kamaji
    name: kamaji
    namespace: kamaji-system
    resourceVersion: '14677723'
    uid: 71a5cf50-b01a-42be-982c-d233125b10c2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kamaji
    template:
      metadata:
        labels:
          app: kamaji
          app.kubernetes.io/name: kamaji
      spec:
        containers:
        - image: clastix/kamaji:edge-25.4.1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-21T13:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-21T12:30:00Z'
      message: ReplicaSet "kamaji-m8rl6vj4hw" has successfully progressed.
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
    creationTimestamp: '2026-06-21T12:30:00Z'
    generation: 1
    name: kamaji-m8rl6vj4hw
    namespace: kamaji-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kamaji
      uid: 71a5cf50-b01a-42be-982c-d233125b10c2
    resourceVersion: '6239656'
    uid: ce6559c2-f743-4c16-a64b-b3de669127d3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kamaji
        pod-template-hash: m8rl6vj4hw
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-12-06T12:30:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '1693320'
    uid: f13e8321-cc58-486f-8248-4f73d6f710cd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-12-06T12:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-12-06T12:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-06-24T12:29:30Z'
      lastTransitionTime: '2025-12-06T12:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-21T12:30:00Z'
    labels:
      app: kamaji
      app.kubernetes.io/name: kamaji
      pod-template-hash: m8rl6vj4hw
    name: kamaji-m8rl6vj4hw-qh2dn
    namespace: kamaji-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kamaji-m8rl6vj4hw
      uid: ce6559c2-f743-4c16-a64b-b3de669127d3
    resourceVersion: '10028845'
    uid: dac8cc51-c1e8-4df1-b4fc-93f245d974e5
  spec:
    containers:
    - image: clastix/kamaji:edge-25.4.1
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-06-21T13:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-21T12:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: clastix/kamaji:edge-25.4.1
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-21T13:13:12Z'
    phase: Running
    startTime: '2026-06-21T12:30:00Z'
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-06-21T12:30:00Z'
    generation: 1
    labels:
      app: kamaji-etcd
    name: kamaji-etcd
    namespace: kamaji-system
    resourceVersion: '11049833'
    uid: c9b0e5ed-fa1d-42d0-bb75-8685c6cb3d4b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kamaji-etcd
    template:
      metadata:
        labels:
          app: kamaji-etcd
      spec:
        containers:
        - image: quay.io/coreos/etcd:v3.5.17
          name: etcd
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-21T12:30:00Z'
    labels:
      app: kamaji-etcd
    name: kamaji-etcd-0
    namespace: kamaji-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kamaji-etcd
      uid: c9b0e5ed-fa1d-42d0-bb75-8685c6cb3d4b
    resourceVersion: '15633625'
    uid: 9afaf7fd-c10e-424b-98f3-4aa5275c0a2b
  spec:
    containers:
    - image: quay.io/coreos/etcd:v3.5.17
      name: etcd
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-06-21T13:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-21T12:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/coreos/etcd:v3.5.17
      name: etcd
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-21T13:13:12Z'
    phase: Running
    startTime: '2026-06-21T12:30:00Z'
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: DataStore
  metadata:
    creationTimestamp: '2026-05-15T12:30:00Z'
    generation: 1
    name: default
    resourceVersion: '16581279'
    uid: 09bed526-6816-40a3-b300-125fe2732b3e
  spec:
    driver: etcd
    endpoints:
    - kamaji-etcd-0.kamaji-etcd.kamaji-system.svc.cluster.local:2379
  status:
    usedBy:
    - tenant-blue/blue
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-05-15T12:30:00Z'
    name: tenant-blue
    resourceVersion: '447756'
    uid: 6fc45ac4-9f11-4387-882b-02741e188335
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: TenantControlPlane
  metadata:
    creationTimestamp: '2026-05-15T12:30:00Z'
    finalizers:
    - finalizer.kamaji.clastix.io
    - finalizer.kamaji.clastix.io/soot
    generation: 1
    name: blue
    namespace: tenant-blue
    resourceVersion: '14549422'
    uid: 2bfee6a0-3a7a-4241-adfe-2fd2701a8768
  spec:
    controlPlane:
      deployment:
        replicas: 1
      service:
        serviceType: LoadBalancer
    dataStore: default
    kubernetes:
      version: v1.31.4
  status:
    controlPlaneEndpoint: 192.0.2.44:6443
    kubernetesResources:
      deployment:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2026-06-21T13:56:24Z'
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-06-21T12:30:00Z'
          message: ReplicaSet "blue-khjfqmljvf" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: 'True'
          type: Progressing
        name: blue
        namespace: tenant-blue
        observedGeneration: 1
        readyReplicas: 1
        replicas: 1
        selector: kamaji.clastix.io/name=blue
        updatedReplicas: 1
      version:
        status: Ready
        version: v1.31.4
    storage:
      dataStoreName: default
      driver: etcd
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-21T12:30:00Z'
    generation: 1
    labels:
      app: blue
      kamaji.clastix.io/name: blue
    name: blue
    namespace: tenant-blue
    ownerReferences:
    - apiVersion: kamaji.clastix.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TenantControlPlane
      name: blue
      uid: 2bfee6a0-3a7a-4241-adfe-2fd2701a8768
    resourceVersion: '5756011'
    uid: eeadcdf7-d92a-47cc-ac8e-f54d36c07a3e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: blue
    template:
      metadata:
        labels:
          app: blue
          kamaji.clastix.io/name: blue
      spec:
        containers:
        - image: registry.k8s.io/kube-apiserver:v1.31.4
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-21T13:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-21T12:30:00Z'
      message: ReplicaSet "blue-khjfqmljvf" has successfully progressed.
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
    creationTimestamp: '2026-06-21T12:30:00Z'
    generation: 1
    name: blue-khjfqmljvf
    namespace: tenant-blue
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: blue
      uid: eeadcdf7-d92a-47cc-ac8e-f54d36c07a3e
    resourceVersion: '7645412'
    uid: 904124d1-5b5f-47f9-8ba7-708c2832505e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: blue
        pod-template-hash: khjfqmljvf
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-06-21T12:30:00Z'
    labels:
      app: blue
      kamaji.clastix.io/name: blue
      pod-template-hash: khjfqmljvf
    name: blue-khjfqmljvf-tlnst
    namespace: tenant-blue
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: blue-khjfqmljvf
      uid: 904124d1-5b5f-47f9-8ba7-708c2832505e
    resourceVersion: '1977837'
    uid: 5a0cb4f0-7a65-431c-bb0a-3edff51b5586
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.31.4
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-06-21T13:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-21T12:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/kube-apiserver:v1.31.4
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-06-21T13:13:12Z'
    phase: Running
    startTime: '2026-06-21T12:30:00Z'
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-05-15T12:30:00Z'
    deletionTimestamp: '2026-06-24T10:35:00Z'
    name: tenant-amber
    resourceVersion: '2326903'
    uid: b8725c37-eaf4-4196-90e6-c75a46db163a
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-06-24T10:35:06Z'
      message: All resources successfully discovered
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-06-24T10:35:06Z'
      message: All legacy kube types successfully parsed
      reason: ParsedGroupVersions
      status: 'False'
      type: NamespaceDeletionGroupVersionParsingFailure
    - lastTransitionTime: '2026-06-24T10:35:06Z'
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-06-24T10:35:06Z'
      message: 'Some resources are remaining: secrets. has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-06-24T10:35:06Z'
      message: 'Some content in the namespace has finalizers remaining: finalizer.kamaji.clastix.io/datastore-secret in 1 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-06-18T12:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-24T10:34:00Z'
    finalizers:
    - finalizer.kamaji.clastix.io/datastore-secret
    labels:
      kamaji.clastix.io/component: datastore-config
      kamaji.clastix.io/name: amber
      kamaji.clastix.io/project: kamaji
    name: amber-datastore-config
    namespace: tenant-amber
    ownerReferences:
    - apiVersion: kamaji.clastix.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TenantControlPlane
      name: amber
      uid: ea60d4bf-1d92-4e01-84ba-67d27b60ca4e
    resourceVersion: '9744805'
    uid: d8c9e698-58b8-4085-a240-6d09fbbbf314
  type: Opaque
kind: List
