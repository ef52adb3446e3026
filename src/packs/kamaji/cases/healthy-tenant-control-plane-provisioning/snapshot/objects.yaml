apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-04-26T14:02:00Z'
    generation: 1
    labels:
      app: kamaji
      app.kubernetes.io/name: kamaji
    name: kamaji
    namespace: kamaji-system
    resourceVersion: '7410624'
    uid: 6f2485d5-e123-4add-a7fb-b029efa0a8fb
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
    - lastTransitionTime: '2025-04-26T15:28:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-26T14:02:00Z'
      message: ReplicaSet "kamaji-mdmqqm5t2j" has successfully progressed.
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
    creationTimestamp: '2025-04-26T14:02:00Z'
    generation: 1
    name: kamaji-mdmqqm5t2j
    namespace: kamaji-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kamaji
      uid: 6f2485d5-e123-4add-a7fb-b029efa0a8fb
    resourceVersion: '4337621'
    uid: 4afc74ee-0e0a-4fcc-a3eb-3eb63546ae13
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kamaji
        pod-template-hash: mdmqqm5t2j
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-10-11T14:02:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '9605052'
    uid: f38f2771-6207-4ed5-93c5-1b53c5fb200f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-10-11T14:02:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-10-11T14:02:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-04-29T14:01:30Z'
      lastTransitionTime: '2024-10-11T14:02:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-26T14:02:00Z'
    labels:
      app: kamaji
      app.kubernetes.io/name: kamaji
      pod-template-hash: mdmqqm5t2j
    name: kamaji-mdmqqm5t2j-s785j
    namespace: kamaji-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kamaji-mdmqqm5t2j
      uid: 4afc74ee-0e0a-4fcc-a3eb-3eb63546ae13
    resourceVersion: '7265645'
    uid: 08f40581-d9b1-4c5a-9023-6647ef5b8aa4
  spec:
    containers:
    - image: clastix/kamaji:edge-25.4.1
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-26T15:28:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T14:02:00Z'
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
          startedAt: '2025-04-26T14:45:12Z'
    phase: Running
    startTime: '2025-04-26T14:02:00Z'
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2025-04-26T14:02:00Z'
    generation: 1
    labels:
      app: kamaji-etcd
    name: kamaji-etcd
    namespace: kamaji-system
    resourceVersion: '14613646'
    uid: 8b137bc2-b8c7-4d57-ac8f-93fc65d4fdb3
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
    creationTimestamp: '2025-04-26T14:02:00Z'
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
      uid: 8b137bc2-b8c7-4d57-ac8f-93fc65d4fdb3
    resourceVersion: '2917782'
    uid: 8c399b99-547d-449f-afed-23189f4f3065
  spec:
    containers:
    - image: quay.io/coreos/etcd:v3.5.17
      name: etcd
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-26T15:28:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T14:02:00Z'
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
          startedAt: '2025-04-26T14:45:12Z'
    phase: Running
    startTime: '2025-04-26T14:02:00Z'
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: DataStore
  metadata:
    creationTimestamp: '2025-03-20T14:02:00Z'
    generation: 1
    name: default
    resourceVersion: '1000937'
    uid: d23da4c9-9be2-40aa-acd0-a3db6c36cf0c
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
    creationTimestamp: '2025-03-20T14:02:00Z'
    name: tenant-blue
    resourceVersion: '15944239'
    uid: 02d2b134-2c08-41ad-bab5-dac8252d32f0
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: TenantControlPlane
  metadata:
    creationTimestamp: '2025-03-20T14:02:00Z'
    finalizers:
    - finalizer.kamaji.clastix.io
    - finalizer.kamaji.clastix.io/soot
    generation: 1
    name: blue
    namespace: tenant-blue
    resourceVersion: '15658328'
    uid: b29c684e-0b24-47ed-a6de-867c4911e86f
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
        - lastTransitionTime: '2025-04-26T15:28:24Z'
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: 'True'
          type: Available
        - lastTransitionTime: '2025-04-26T14:02:00Z'
          message: ReplicaSet "blue-d845rqxs2d" has successfully progressed.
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
    creationTimestamp: '2025-04-26T14:02:00Z'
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
      uid: b29c684e-0b24-47ed-a6de-867c4911e86f
    resourceVersion: '14787634'
    uid: dab445e2-2b3d-488e-b5d2-08bc75c804ed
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
    - lastTransitionTime: '2025-04-26T15:28:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-26T14:02:00Z'
      message: ReplicaSet "blue-d845rqxs2d" has successfully progressed.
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
    creationTimestamp: '2025-04-26T14:02:00Z'
    generation: 1
    name: blue-d845rqxs2d
    namespace: tenant-blue
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: blue
      uid: dab445e2-2b3d-488e-b5d2-08bc75c804ed
    resourceVersion: '846925'
    uid: 3046419e-75ff-4538-9f3f-ff061177ba5f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: blue
        pod-template-hash: d845rqxs2d
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-26T14:02:00Z'
    labels:
      app: blue
      kamaji.clastix.io/name: blue
      pod-template-hash: d845rqxs2d
    name: blue-d845rqxs2d-pz68h
    namespace: tenant-blue
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: blue-d845rqxs2d
      uid: 3046419e-75ff-4538-9f3f-ff061177ba5f
    resourceVersion: '8594381'
    uid: 4acdbb7e-b6ad-4ba2-96a8-f2db87127ae4
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.31.4
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-26T15:28:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-26T14:02:00Z'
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
          startedAt: '2025-04-26T14:45:12Z'
    phase: Running
    startTime: '2025-04-26T14:02:00Z'
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2025-03-20T14:02:00Z'
    name: tenant-green
    resourceVersion: '4335201'
    uid: 7732a216-cced-4012-8102-b43cafb3d871
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: TenantControlPlane
  metadata:
    creationTimestamp: '2025-04-29T14:00:30Z'
    finalizers:
    - finalizer.kamaji.clastix.io
    generation: 1
    name: green
    namespace: tenant-green
    resourceVersion: '14203212'
    uid: 2a2012f9-bfd5-4037-a8a9-ecdf2a70d933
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
    controlPlaneEndpoint: 192.0.2.45:6443
    kubernetesResources:
      deployment:
        conditions:
        - lastTransitionTime: '2025-04-29T14:01:07Z'
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: 'False'
          type: Available
        - lastTransitionTime: '2025-04-29T14:01:07Z'
          message: ReplicaSet "green-9ndbjh6kx7" is progressing.
          reason: ReplicaSetUpdated
          status: 'True'
          type: Progressing
        name: green
        namespace: tenant-green
        observedGeneration: 1
        replicas: 1
        selector: kamaji.clastix.io/name=green
        unavailableReplicas: 1
        updatedReplicas: 1
      version:
        status: Provisioning
        version: v1.31.4
    storage:
      dataStoreName: default
      driver: etcd
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-04-29T14:01:07Z'
    generation: 1
    labels:
      app: green
      kamaji.clastix.io/name: green
    name: green
    namespace: tenant-green
    ownerReferences:
    - apiVersion: kamaji.clastix.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TenantControlPlane
      name: green
      uid: 2a2012f9-bfd5-4037-a8a9-ecdf2a70d933
    resourceVersion: '1718208'
    uid: 3a66afca-468d-421e-abe9-c206ea1bc0ae
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: green
    template:
      metadata:
        labels:
          app: green
          kamaji.clastix.io/name: green
      spec:
        containers:
        - image: registry.k8s.io/kube-apiserver:v1.31.4
          name: kube-apiserver
  status:
    conditions:
    - lastTransitionTime: '2025-04-29T14:01:07Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2025-04-29T14:01:07Z'
      message: ReplicaSet "green-9ndbjh6kx7" is progressing.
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
    creationTimestamp: '2025-04-29T14:01:07Z'
    generation: 1
    name: green-9ndbjh6kx7
    namespace: tenant-green
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: green
      uid: 3a66afca-468d-421e-abe9-c206ea1bc0ae
    resourceVersion: '12959635'
    uid: 4e622dd7-5ded-43d4-9c06-046b810e9cdc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: green
        pod-template-hash: 9ndbjh6kx7
  status:
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-29T14:01:07Z'
    labels:
      app: green
      kamaji.clastix.io/name: green
      pod-template-hash: 9ndbjh6kx7
    name: green-9ndbjh6kx7-j54qq
    namespace: tenant-green
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: green-9ndbjh6kx7
      uid: 4e622dd7-5ded-43d4-9c06-046b810e9cdc
    resourceVersion: '14102407'
    uid: 577515a9-4c38-427d-859b-dafa8884bd52
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.31.4
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-29T14:01:06Z'
      message: 'containers with unready status: [kube-apiserver]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-04-29T14:01:07Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/kube-apiserver:v1.31.4
      name: kube-apiserver
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-04-29T14:01:07Z'
    phase: Running
    startTime: '2025-04-29T14:01:07Z'
- apiVersion: v1
  count: 3
  firstTimestamp: '2025-04-29T14:01:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: green-9ndbjh6kx7-j54qq
    namespace: tenant-green
    uid: 577515a9-4c38-427d-859b-dafa8884bd52
  kind: Event
  lastTimestamp: '2025-04-29T14:01:48Z'
  message: 'Startup probe failed: HTTP probe failed with statuscode: 500'
  metadata:
    creationTimestamp: '2025-04-29T14:01:30Z'
    name: green-9ndbjh6kx7-j54qq.18bbc68ac427aa01
    namespace: tenant-green
    resourceVersion: '8312539'
    uid: 75dc9dcb-ae36-41d8-8033-98ed9cf562aa
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: List
