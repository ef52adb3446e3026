apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-03-12T10:20:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '547819'
    uid: 9f646031-bfa7-4042-9145-e3635de88c89
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
    template:
      metadata:
        labels:
          app: capi-controller-manager
          cluster.x-k8s.io/provider: cluster-api
      spec:
        containers:
        - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      message: ReplicaSet "capi-controller-manager-mlfxp2nz2m" has successfully progressed.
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
    creationTimestamp: '2025-06-07T10:20:00Z'
    generation: 1
    name: capi-controller-manager-mlfxp2nz2m
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 9f646031-bfa7-4042-9145-e3635de88c89
    resourceVersion: '2145358'
    uid: 5ff6075c-324e-4b2d-80bb-03af460c8f8f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: mlfxp2nz2m
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-11-22T10:20:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '2758029'
    uid: 146b1eee-aafb-40f7-abdb-98a71ec00ea2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-22T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-11-22T10:20:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-06-10T10:19:30Z'
      lastTransitionTime: '2024-11-22T10:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-07T10:20:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: mlfxp2nz2m
    name: capi-controller-manager-mlfxp2nz2m-dmbqt
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-mlfxp2nz2m
      uid: 5ff6075c-324e-4b2d-80bb-03af460c8f8f
    resourceVersion: '13449798'
    uid: ade82c23-e5a2-4236-8545-ff9e82b122d4
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-07T11:03:12Z'
    phase: Running
    startTime: '2025-06-07T10:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-03-12T10:20:00Z'
    generation: 1
    labels:
      app: capm3-controller-manager
      cluster.x-k8s.io/provider: infrastructure-metal3
    name: capm3-controller-manager
    namespace: capm3-system
    resourceVersion: '8139275'
    uid: 859ff9f1-9ba9-45b6-97cf-c183d3c9705a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capm3-controller-manager
    template:
      metadata:
        labels:
          app: capm3-controller-manager
          cluster.x-k8s.io/provider: infrastructure-metal3
      spec:
        containers:
        - image: quay.io/metal3-io/cluster-api-provider-metal3:v1.9.2
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      message: ReplicaSet "capm3-controller-manager-9pwf6j5cjx" has successfully progressed.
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
    creationTimestamp: '2025-06-07T10:20:00Z'
    generation: 1
    name: capm3-controller-manager-9pwf6j5cjx
    namespace: capm3-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capm3-controller-manager
      uid: 859ff9f1-9ba9-45b6-97cf-c183d3c9705a
    resourceVersion: '11398744'
    uid: 192f4a38-00e4-4d87-b94f-d4239160f38a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capm3-controller-manager
        pod-template-hash: 9pwf6j5cjx
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-07T10:20:00Z'
    labels:
      app: capm3-controller-manager
      cluster.x-k8s.io/provider: infrastructure-metal3
      pod-template-hash: 9pwf6j5cjx
    name: capm3-controller-manager-9pwf6j5cjx-mn5rz
    namespace: capm3-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capm3-controller-manager-9pwf6j5cjx
      uid: 192f4a38-00e4-4d87-b94f-d4239160f38a
    resourceVersion: '4596917'
    uid: ef2a2898-10fd-4b75-b953-309a09c819e1
  spec:
    containers:
    - image: quay.io/metal3-io/cluster-api-provider-metal3:v1.9.2
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/metal3-io/cluster-api-provider-metal3:v1.9.2
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-07T11:03:12Z'
    phase: Running
    startTime: '2025-06-07T10:20:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2025-05-01T10:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: rack
    namespace: metal3
    resourceVersion: '10603375'
    uid: 1ba70e57-2ca0-4c6f-8a59-14a6a08d6736
  spec:
    controlPlaneEndpoint:
      host: api.rack.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: rack-cp
      namespace: metal3
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Cluster
      name: rack
      namespace: metal3
  status:
    conditions:
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Cluster
  metadata:
    creationTimestamp: '2025-05-01T10:20:00Z'
    finalizers:
    - metal3cluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
    name: rack
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: rack
      uid: 1ba70e57-2ca0-4c6f-8a59-14a6a08d6736
    resourceVersion: '11148461'
    uid: a0c1b8a1-f681-4e13-9842-18c4730688d0
  spec:
    controlPlaneEndpoint:
      host: api.rack.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-03-12T10:20:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '15535970'
    uid: 138142bf-816e-4746-8df0-33921031dd38
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
    template:
      metadata:
        labels:
          app: capi-kubeadm-bootstrap-controller-manager
          cluster.x-k8s.io/provider: bootstrap-kubeadm
      spec:
        containers:
        - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-gkbg445mk8" has successfully progressed.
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
    creationTimestamp: '2025-06-07T10:20:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-gkbg445mk8
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 138142bf-816e-4746-8df0-33921031dd38
    resourceVersion: '8010272'
    uid: 9ab6890c-a94d-4e54-a64b-a25060cb4a10
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: gkbg445mk8
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-07T10:20:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: gkbg445mk8
    name: capi-kubeadm-bootstrap-controller-manager-gkbg445mk8-r8gsh
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-gkbg445mk8
      uid: 9ab6890c-a94d-4e54-a64b-a25060cb4a10
    resourceVersion: '8941932'
    uid: c161ea1a-b1cc-45dc-860e-f732d7f8ea1f
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-07T11:03:12Z'
    phase: Running
    startTime: '2025-06-07T10:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-03-12T10:20:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '6356715'
    uid: d0328ef8-1c42-431b-8ee3-19a9d2df7c53
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
    template:
      metadata:
        labels:
          app: capi-kubeadm-control-plane-controller-manager
          cluster.x-k8s.io/provider: control-plane-kubeadm
      spec:
        containers:
        - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-dp6fltj9dz" has successfully progressed.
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
    creationTimestamp: '2025-06-07T10:20:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-dp6fltj9dz
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: d0328ef8-1c42-431b-8ee3-19a9d2df7c53
    resourceVersion: '656078'
    uid: c38ba64f-e14c-4abf-977c-e24691847540
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: dp6fltj9dz
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-07T10:20:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: dp6fltj9dz
    name: capi-kubeadm-control-plane-controller-manager-dp6fltj9dz-bb8vx
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-dp6fltj9dz
      uid: c38ba64f-e14c-4abf-977c-e24691847540
    resourceVersion: '9376267'
    uid: 60188e78-4dd3-4ec5-9695-a60adf6d6542
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-07T11:03:12Z'
    phase: Running
    startTime: '2025-06-07T10:20:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3MachineTemplate
  metadata:
    creationTimestamp: '2025-05-01T10:20:00Z'
    generation: 1
    name: rack-nodes
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: rack
      uid: 1ba70e57-2ca0-4c6f-8a59-14a6a08d6736
    resourceVersion: '14603372'
    uid: 28fd87fa-85c0-427d-9c51-8db335601c29
  spec:
    template:
      spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2025-05-01T10:20:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
    name: rack-cp
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: rack
      uid: 1ba70e57-2ca0-4c6f-8a59-14a6a08d6736
    resourceVersion: '7145850'
    uid: 91df885a-1483-439f-b303-ea6c98762e41
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: Metal3MachineTemplate
        name: rack-nodes
        namespace: metal3
    replicas: 1
    version: v1.30.6
  status:
    conditions:
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2025-05-01T10:29:00Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 1
    replicas: 1
    unavailableReplicas: 0
    updatedReplicas: 1
    version: v1.30.6
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-05-03T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
      cluster.x-k8s.io/control-plane: ''
    name: rack-cp-w4b54
    namespace: metal3
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: rack-cp
      uid: 91df885a-1483-439f-b303-ea6c98762e41
    resourceVersion: '3418304'
    uid: 8ca58f36-6285-401a-93f9-94e2f503faf4
  spec:
    bootstrap:
      dataSecretName: rack-cp-w4b54
    clusterName: rack
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: rack-cp-w4b54
      namespace: metal3
    providerID: metal3://49582d80-8fab-46dd-896a-e4ce8c2d8901
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-05-03T10:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-03T10:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-05-03T10:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-05-03T10:24:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: rack-cp-w4b54
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      metal3.io/BareMetalHost: metal3/node-0
    creationTimestamp: '2025-05-03T10:20:00Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
    name: rack-cp-w4b54
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: rack-cp-w4b54
      uid: 8ca58f36-6285-401a-93f9-94e2f503faf4
    resourceVersion: '3095440'
    uid: 29095f21-1ee0-43fc-b26d-afe42659e65e
  spec:
    image:
      url: http://172.22.0.1/images/node-v1.30.6.qcow2
    providerID: metal3://49582d80-8fab-46dd-896a-e4ce8c2d8901
  status:
    conditions:
    - lastTransitionTime: '2025-05-03T10:24:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfigTemplate
  metadata:
    creationTimestamp: '2025-05-01T10:20:00Z'
    generation: 1
    name: rack-md-0
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: rack
      uid: 1ba70e57-2ca0-4c6f-8a59-14a6a08d6736
    resourceVersion: '5130665'
    uid: 9c6355a5-9f26-411e-aaf2-b9aad2fc38fb
  spec:
    template:
      spec: {}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2025-05-01T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
    name: rack-md-0
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: rack
      uid: 1ba70e57-2ca0-4c6f-8a59-14a6a08d6736
    resourceVersion: '16664219'
    uid: e5ab2512-e127-41a3-a6ca-5552f00e1ff0
  spec:
    clusterName: rack
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: rack
        cluster.x-k8s.io/deployment-name: rack-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: rack
          cluster.x-k8s.io/deployment-name: rack-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: rack-md-0
            namespace: metal3
        clusterName: rack
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: Metal3MachineTemplate
          name: rack-nodes
          namespace: metal3
        version: v1.30.6
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-10T10:06:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-06-10T10:06:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2025-05-01T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
      cluster.x-k8s.io/deployment-name: rack-md-0
    name: rack-md-0-4t2s5
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: rack-md-0
      uid: e5ab2512-e127-41a3-a6ca-5552f00e1ff0
    resourceVersion: '10572637'
    uid: 386119ad-5564-4ffe-854e-d505ef7d04aa
  spec:
    clusterName: rack
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: rack
        cluster.x-k8s.io/deployment-name: rack-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: rack
          cluster.x-k8s.io/deployment-name: rack-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: rack-md-0
            namespace: metal3
        clusterName: rack
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: Metal3MachineTemplate
          name: rack-nodes
          namespace: metal3
        version: v1.30.6
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-10T10:06:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-05-01T10:34:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2025-05-01T10:34:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2025-06-10T10:06:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-05-03T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
      cluster.x-k8s.io/deployment-name: rack-md-0
      cluster.x-k8s.io/set-name: rack-md-0-4t2s5
    name: rack-md-0-4t2s5-78nr8
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: rack-md-0-4t2s5
      uid: 386119ad-5564-4ffe-854e-d505ef7d04aa
    resourceVersion: '15590685'
    uid: 68a859f1-8e77-497d-bb3c-a7fcacf449f7
  spec:
    bootstrap:
      dataSecretName: rack-md-0-4t2s5-78nr8
    clusterName: rack
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: rack-md-0-4t2s5-78nr8
      namespace: metal3
    providerID: metal3://2bea13f3-61cc-41e9-93d6-d278a5c07889
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-05-03T10:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-03T10:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-05-03T10:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-05-03T10:24:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: rack-md-0-4t2s5-78nr8
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      metal3.io/BareMetalHost: metal3/node-1
    creationTimestamp: '2025-05-03T10:20:00Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
    name: rack-md-0-4t2s5-78nr8
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: rack-md-0-4t2s5-78nr8
      uid: 68a859f1-8e77-497d-bb3c-a7fcacf449f7
    resourceVersion: '650615'
    uid: 5990a4bc-415b-4313-be1f-fdfc20d33dbf
  spec:
    image:
      url: http://172.22.0.1/images/node-v1.30.6.qcow2
    providerID: metal3://2bea13f3-61cc-41e9-93d6-d278a5c07889
  status:
    conditions:
    - lastTransitionTime: '2025-05-03T10:24:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-06-07T10:20:00Z'
    generation: 1
    labels:
      app: baremetal-operator-controller-manager
    name: baremetal-operator-controller-manager
    namespace: baremetal-operator-system
    resourceVersion: '4722591'
    uid: 654c9f00-dbf1-4646-bc3a-0d2492a490df
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: baremetal-operator-controller-manager
    template:
      metadata:
        labels:
          app: baremetal-operator-controller-manager
      spec:
        containers:
        - image: quay.io/metal3-io/baremetal-operator:v0.9.0
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      message: ReplicaSet "baremetal-operator-controller-manager-hwzfjvzkcw" has successfully progressed.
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
    creationTimestamp: '2025-06-07T10:20:00Z'
    generation: 1
    name: baremetal-operator-controller-manager-hwzfjvzkcw
    namespace: baremetal-operator-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: baremetal-operator-controller-manager
      uid: 654c9f00-dbf1-4646-bc3a-0d2492a490df
    resourceVersion: '1226633'
    uid: 703f71a3-75da-4945-a862-ec8524ac799f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: baremetal-operator-controller-manager
        pod-template-hash: hwzfjvzkcw
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-07T10:20:00Z'
    labels:
      app: baremetal-operator-controller-manager
      pod-template-hash: hwzfjvzkcw
    name: baremetal-operator-controller-manager-hwzfjvzkcw-6blf7
    namespace: baremetal-operator-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: baremetal-operator-controller-manager-hwzfjvzkcw
      uid: 703f71a3-75da-4945-a862-ec8524ac799f
    resourceVersion: '3255488'
    uid: c112b53d-7384-4021-813b-c47183862964
  spec:
    containers:
    - image: quay.io/metal3-io/baremetal-operator:v0.9.0
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/metal3-io/baremetal-operator:v0.9.0
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-07T11:03:12Z'
    phase: Running
    startTime: '2025-06-07T10:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-06-07T10:20:00Z'
    generation: 1
    labels:
      app: ironic
    name: ironic
    namespace: baremetal-operator-system
    resourceVersion: '7909'
    uid: 2b2941be-cfc4-4ce1-b2f4-f2126048f6c4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ironic
    template:
      metadata:
        labels:
          app: ironic
      spec:
        containers:
        - image: quay.io/metal3-io/ironic:v27.0.0
          name: ironic
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      message: ReplicaSet "ironic-5vm94c9xtn" has successfully progressed.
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
    creationTimestamp: '2025-06-07T10:20:00Z'
    generation: 1
    name: ironic-5vm94c9xtn
    namespace: baremetal-operator-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ironic
      uid: 2b2941be-cfc4-4ce1-b2f4-f2126048f6c4
    resourceVersion: '15206539'
    uid: 0dbf1fa2-275b-4d7d-b8ed-d77db0b49a96
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ironic
        pod-template-hash: 5vm94c9xtn
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-06-07T10:20:00Z'
    labels:
      app: ironic
      pod-template-hash: 5vm94c9xtn
    name: ironic-5vm94c9xtn-brjkw
    namespace: baremetal-operator-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ironic-5vm94c9xtn
      uid: 0dbf1fa2-275b-4d7d-b8ed-d77db0b49a96
    resourceVersion: '13328305'
    uid: 48f11e99-7c7c-406e-8f0c-57171a9dfd6a
  spec:
    containers:
    - image: quay.io/metal3-io/ironic:v27.0.0
      name: ironic
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-06-07T11:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-06-07T10:20:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/metal3-io/ironic:v27.0.0
      name: ironic
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-06-07T11:03:12Z'
    phase: Running
    startTime: '2025-06-07T10:20:00Z'
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2025-05-01T10:20:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    name: node-0
    namespace: metal3
    resourceVersion: '9198841'
    uid: 81113946-5ed5-47b1-bb11-979316264b5e
  spec:
    bmc:
      address: redfish://192.0.2.40/redfish/v1/Systems/1
      credentialsName: node-0-bmc
    bootMACAddress: 52:54:00:79:ad:94
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: rack-cp-w4b54
      namespace: metal3
    image:
      checksum: http://172.22.0.1/images/node-v1.30.6.qcow2.sha256sum
      checksumType: sha256
      url: http://172.22.0.1/images/node-v1.30.6.qcow2
    online: true
  status:
    errorCount: 0
    errorMessage: ''
    lastUpdated: '2025-05-01T10:20:00Z'
    operationalStatus: OK
    poweredOn: true
    provisioning:
      ID: 12d69e15-c709-44d4-b5cb-3b7fb9f73349
      state: provisioned
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2025-05-01T10:20:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    name: node-1
    namespace: metal3
    resourceVersion: '13868731'
    uid: c22bc713-f5de-4474-b616-c2603b22ddab
  spec:
    bmc:
      address: redfish://192.0.2.41/redfish/v1/Systems/1
      credentialsName: node-1-bmc
    bootMACAddress: 52:54:00:fb:85:da
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: rack-md-0-4t2s5-78nr8
      namespace: metal3
    image:
      checksum: http://172.22.0.1/images/node-v1.30.6.qcow2.sha256sum
      checksumType: sha256
      url: http://172.22.0.1/images/node-v1.30.6.qcow2
    online: true
  status:
    errorCount: 0
    errorMessage: ''
    lastUpdated: '2025-05-01T10:20:00Z'
    operationalStatus: OK
    poweredOn: true
    provisioning:
      ID: b8115866-cfe8-4034-8c91-0df541373a0e
      state: provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-06-10T10:06:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
      cluster.x-k8s.io/deployment-name: rack-md-0
      cluster.x-k8s.io/set-name: rack-md-0-4t2s5
    name: rack-md-0-4t2s5-g9wll
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: rack-md-0-4t2s5
      uid: 386119ad-5564-4ffe-854e-d505ef7d04aa
    resourceVersion: '5418161'
    uid: d510f685-afc9-4bd1-88eb-cbb1190d15db
  spec:
    bootstrap:
      dataSecretName: rack-md-0-4t2s5-g9wll
    clusterName: rack
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: rack-md-0-4t2s5-g9wll
      namespace: metal3
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-06-10T10:06:00Z'
      message: 1 of 2 completed
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-06-10T10:08:48Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-06-10T10:06:00Z'
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2025-06-10T10:06:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    observedGeneration: 1
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    annotations:
      metal3.io/BareMetalHost: metal3/node-2
    creationTimestamp: '2025-06-10T10:06:00Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
    name: rack-md-0-4t2s5-g9wll
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: rack-md-0-4t2s5-g9wll
      uid: d510f685-afc9-4bd1-88eb-cbb1190d15db
    resourceVersion: '9036440'
    uid: 8bf648eb-b27a-4166-84dc-4eac11456165
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-10T10:06:00Z'
      status: 'True'
      type: AssociateBMH
    ready: false
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2025-06-08T10:20:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    name: node-2
    namespace: metal3
    resourceVersion: '16759341'
    uid: e8e1bf60-6833-4bf7-8004-05d7c9f61e43
  spec:
    bmc:
      address: redfish://192.0.2.44/redfish/v1/Systems/1
      credentialsName: node-2-bmc
    bootMACAddress: 52:54:00:9e:10:ac
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: rack-md-0-4t2s5-g9wll
      namespace: metal3
    image:
      checksum: http://172.22.0.1/images/node-v1.30.6.qcow2.sha256sum
      checksumType: sha256
      url: http://172.22.0.1/images/node-v1.30.6.qcow2
    online: true
  status:
    errorCount: 0
    errorMessage: ''
    lastUpdated: '2025-06-10T10:07:00Z'
    operationHistory:
      provision:
        end: null
        start: '2025-06-10T10:06:30Z'
    operationalStatus: OK
    poweredOn: true
    provisioning:
      ID: a00d479e-6021-475e-a085-1d6becd9c0bd
      state: provisioning
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-06-10T10:06:30Z'
  involvedObject:
    apiVersion: metal3.io/v1alpha1
    kind: BareMetalHost
    name: node-2
    namespace: metal3
    uid: e8e1bf60-6833-4bf7-8004-05d7c9f61e43
  kind: Event
  lastTimestamp: '2025-06-10T10:06:30Z'
  message: Image provisioning started for http://172.22.0.1/images/node-v1.30.6.qcow2
  metadata:
    creationTimestamp: '2025-06-10T10:06:30Z'
    name: node-2.1849d6017e14011b
    namespace: metal3
    resourceVersion: '11261797'
    uid: d9c99694-f8cf-40b6-8dca-408b45e3e559
  reason: ProvisioningStarted
  source:
    component: metal3-baremetal-controller
  type: Normal
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2025-06-10T10:11:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    name: node-3
    namespace: metal3
    resourceVersion: '5170710'
    uid: fb2d4973-421d-4c9f-8113-65baa1e70058
  spec:
    bmc:
      address: redfish://192.0.2.46/redfish/v1/Systems/1
      credentialsName: node-3-bmc
    bootMACAddress: 52:54:00:02:c5:44
    online: true
  status:
    errorCount: 0
    errorMessage: ''
    lastUpdated: '2025-06-10T10:12:00Z'
    operationHistory:
      inspect:
        end: null
        start: '2025-06-10T10:12:00Z'
    operationalStatus: OK
    poweredOn: true
    provisioning:
      ID: f94ffcf5-3d6d-4ace-86cb-61ef759e88c1
      state: inspecting
kind: List
