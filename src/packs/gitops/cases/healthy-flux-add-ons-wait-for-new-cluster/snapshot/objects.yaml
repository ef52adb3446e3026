apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-08-09T08:44:00Z'
    generation: 1
    labels:
      app: source-controller
    name: source-controller
    namespace: flux-system
    resourceVersion: '10560563'
    uid: a54a547c-01f1-4fcc-b6e3-85b002a098d6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: source-controller
    template:
      metadata:
        labels:
          app: source-controller
      spec:
        containers:
        - image: ghcr.io/fluxcd/source-controller:v0.31.0
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-09T08:44:00Z'
      message: ReplicaSet "source-controller-kg7dqp5fv2" has successfully progressed.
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
    creationTimestamp: '2025-08-09T08:44:00Z'
    generation: 1
    name: source-controller-kg7dqp5fv2
    namespace: flux-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: source-controller
      uid: a54a547c-01f1-4fcc-b6e3-85b002a098d6
    resourceVersion: '3142431'
    uid: e105880c-ce4d-447f-950a-d19ab745d70c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: source-controller
        pod-template-hash: kg7dqp5fv2
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-01-24T08:44:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '8026747'
    uid: f48eeff4-845e-406b-9eea-54796e011de9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-24T08:44:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-01-24T08:44:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-08-12T08:43:30Z'
      lastTransitionTime: '2025-01-24T08:44:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-09T08:44:00Z'
    labels:
      app: source-controller
      pod-template-hash: kg7dqp5fv2
    name: source-controller-kg7dqp5fv2-2rckf
    namespace: flux-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: source-controller-kg7dqp5fv2
      uid: e105880c-ce4d-447f-950a-d19ab745d70c
    resourceVersion: '5997745'
    uid: 1bccc45e-a653-4db5-8c68-e78f269953e1
  spec:
    containers:
    - image: ghcr.io/fluxcd/source-controller:v0.31.0
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-08-09T08:44:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: ghcr.io/fluxcd/source-controller:v0.31.0
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-08-09T09:27:12Z'
    phase: Running
    startTime: '2025-08-09T08:44:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-08-09T08:44:00Z'
    generation: 1
    labels:
      app: helm-controller
    name: helm-controller
    namespace: flux-system
    resourceVersion: '808451'
    uid: df223c91-8cf0-4ada-8ec7-27689dfc71ce
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: helm-controller
    template:
      metadata:
        labels:
          app: helm-controller
      spec:
        containers:
        - image: ghcr.io/fluxcd/helm-controller:v0.26.0
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-09T08:44:00Z'
      message: ReplicaSet "helm-controller-r8p4bjqgvz" has successfully progressed.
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
    creationTimestamp: '2025-08-09T08:44:00Z'
    generation: 1
    name: helm-controller-r8p4bjqgvz
    namespace: flux-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: helm-controller
      uid: df223c91-8cf0-4ada-8ec7-27689dfc71ce
    resourceVersion: '336742'
    uid: 408e7e18-7016-464c-8b83-d75cc258517f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: helm-controller
        pod-template-hash: r8p4bjqgvz
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-09T08:44:00Z'
    labels:
      app: helm-controller
      pod-template-hash: r8p4bjqgvz
    name: helm-controller-r8p4bjqgvz-jkqcq
    namespace: flux-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: helm-controller-r8p4bjqgvz
      uid: 408e7e18-7016-464c-8b83-d75cc258517f
    resourceVersion: '13620248'
    uid: 6d9b2739-6dfd-46ce-a6c0-a1e44bbf1eb7
  spec:
    containers:
    - image: ghcr.io/fluxcd/helm-controller:v0.26.0
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-08-09T08:44:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: ghcr.io/fluxcd/helm-controller:v0.26.0
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-08-09T09:27:12Z'
    phase: Running
    startTime: '2025-08-09T08:44:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-05-14T08:44:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '10954767'
    uid: f5d9ebcd-719a-4ed7-ab54-01aa7a28b279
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
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-09T08:44:00Z'
      message: ReplicaSet "capi-controller-manager-ppfh2c4wq9" has successfully progressed.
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
    creationTimestamp: '2025-08-09T08:44:00Z'
    generation: 1
    name: capi-controller-manager-ppfh2c4wq9
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: f5d9ebcd-719a-4ed7-ab54-01aa7a28b279
    resourceVersion: '4270430'
    uid: 346ae880-bc0f-48f4-8de4-b15fde7a6e0f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: ppfh2c4wq9
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-09T08:44:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: ppfh2c4wq9
    name: capi-controller-manager-ppfh2c4wq9-vwkc4
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-ppfh2c4wq9
      uid: 346ae880-bc0f-48f4-8de4-b15fde7a6e0f
    resourceVersion: '5735494'
    uid: 543236b9-00b4-410c-a64a-77cc10611633
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-08-09T08:44:00Z'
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
          startedAt: '2025-08-09T09:27:12Z'
    phase: Running
    startTime: '2025-08-09T08:44:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-05-14T08:44:00Z'
    generation: 1
    labels:
      app: capa-controller-manager
      cluster.x-k8s.io/provider: infrastructure-aws
    name: capa-controller-manager
    namespace: capa-system
    resourceVersion: '11972783'
    uid: a596be6d-5fb5-4251-8369-8fdcb5575840
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
    template:
      metadata:
        labels:
          app: capa-controller-manager
          cluster.x-k8s.io/provider: infrastructure-aws
      spec:
        containers:
        - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-09T08:44:00Z'
      message: ReplicaSet "capa-controller-manager-8p9p5g55kv" has successfully progressed.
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
    creationTimestamp: '2025-08-09T08:44:00Z'
    generation: 1
    name: capa-controller-manager-8p9p5g55kv
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capa-controller-manager
      uid: a596be6d-5fb5-4251-8369-8fdcb5575840
    resourceVersion: '15521549'
    uid: 5bf4af01-51c9-4ed7-851d-812a8a9e28a4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
        pod-template-hash: 8p9p5g55kv
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-09T08:44:00Z'
    labels:
      app: capa-controller-manager
      cluster.x-k8s.io/provider: infrastructure-aws
      pod-template-hash: 8p9p5g55kv
    name: capa-controller-manager-8p9p5g55kv-7fdrm
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capa-controller-manager-8p9p5g55kv
      uid: 5bf4af01-51c9-4ed7-851d-812a8a9e28a4
    resourceVersion: '16456513'
    uid: 4bd0796e-83c7-44c2-b546-fd0b6849b535
  spec:
    containers:
    - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-08-09T08:44:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-08-09T09:27:12Z'
    phase: Running
    startTime: '2025-08-09T08:44:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2025-08-12T08:40:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: teal
    namespace: fleet
    resourceVersion: '15659750'
    uid: d4205310-a934-42ae-88b3-c7b3c0ca9b16
  spec:
    controlPlaneEndpoint:
      host: api.teal.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: teal-cp
      namespace: fleet
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: teal
      namespace: fleet
  status:
    conditions:
    - lastTransitionTime: '2025-08-12T08:40:30Z'
      message: 3 of 8 completed
      reason: NatGatewaysCreationStarted
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-08-12T08:40:30Z'
      message: 3 of 8 completed
      reason: NatGatewaysCreationStarted
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2025-08-12T08:40:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    creationTimestamp: '2025-08-12T08:40:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teal
    name: teal
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: teal
      uid: d4205310-a934-42ae-88b3-c7b3c0ca9b16
    resourceVersion: '5955608'
    uid: 5bcdbe03-4fe4-46f0-9ed2-30d83cc45ddd
  spec:
    controlPlaneEndpoint:
      host: api.teal.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2025-08-12T08:40:30Z'
      message: 3 of 8 completed
      reason: NatGatewaysCreationStarted
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-08-12T08:40:18Z'
      status: 'True'
      type: VpcReady
    - lastTransitionTime: '2025-08-12T08:40:18Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2025-08-12T08:40:18Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2025-08-12T08:40:30Z'
      reason: NatGatewaysCreationStarted
      severity: Info
      status: 'False'
      type: NatGatewaysReady
    ready: false
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-05-14T08:44:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '14971556'
    uid: 70d714b2-2057-4e04-affc-8094c00057ea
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
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-09T08:44:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-dks9mfq9m6" has successfully progressed.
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
    creationTimestamp: '2025-08-09T08:44:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-dks9mfq9m6
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 70d714b2-2057-4e04-affc-8094c00057ea
    resourceVersion: '8209133'
    uid: d8a15a96-1b42-4840-90f0-9e207780aa6a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: dks9mfq9m6
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-09T08:44:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: dks9mfq9m6
    name: capi-kubeadm-bootstrap-controller-manager-dks9mfq9m6-rvl4h
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-dks9mfq9m6
      uid: d8a15a96-1b42-4840-90f0-9e207780aa6a
    resourceVersion: '3959460'
    uid: 92a8621b-b79b-4939-adca-d45c54f49f5e
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-08-09T08:44:00Z'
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
          startedAt: '2025-08-09T09:27:12Z'
    phase: Running
    startTime: '2025-08-09T08:44:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-05-14T08:44:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '10579162'
    uid: a9ee515a-6e3d-411e-a7db-ccb362dfd21c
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
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-09T08:44:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-qhlvvmd8lv" has successfully progressed.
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
    creationTimestamp: '2025-08-09T08:44:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-qhlvvmd8lv
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: a9ee515a-6e3d-411e-a7db-ccb362dfd21c
    resourceVersion: '1050564'
    uid: abf6b3e8-d02a-4382-8eb9-16e8fce520be
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: qhlvvmd8lv
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-08-09T08:44:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: qhlvvmd8lv
    name: capi-kubeadm-control-plane-controller-manager-qhlvvmd8lv-h7w99
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-qhlvvmd8lv
      uid: abf6b3e8-d02a-4382-8eb9-16e8fce520be
    resourceVersion: '11760814'
    uid: 1552f4fc-a115-4682-b2bb-622082e2b367
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-08-09T10:10:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-08-09T08:44:00Z'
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
          startedAt: '2025-08-09T09:27:12Z'
    phase: Running
    startTime: '2025-08-09T08:44:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2025-08-12T08:40:00Z'
    generation: 1
    name: teal-nodes
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: teal
      uid: d4205310-a934-42ae-88b3-c7b3c0ca9b16
    resourceVersion: '10817030'
    uid: fc94a55e-95ea-43e4-8561-919937aca27b
  spec:
    template:
      spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2025-08-12T08:40:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teal
    name: teal-cp
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: teal
      uid: d4205310-a934-42ae-88b3-c7b3c0ca9b16
    resourceVersion: '5472121'
    uid: 097ef283-2b23-47c8-b5eb-c6330b9eacb6
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSMachineTemplate
        name: teal-nodes
        namespace: fleet
    replicas: 3
    version: v1.30.6
  status: {}
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    creationTimestamp: '2025-08-12T08:40:00Z'
    finalizers:
    - finalizers.fluxcd.io
    generation: 1
    name: cilium
    namespace: fleet
    resourceVersion: '10095304'
    uid: 5c74b4f7-ab19-4a38-ae6d-b283e0ddc4a5
  spec:
    chart:
      spec:
        chart: cilium
        sourceRef:
          kind: HelmRepository
          name: charts
          namespace: flux-system
    interval: 5m
    kubeConfig:
      secretRef:
        name: teal-kubeconfig
  status:
    conditions:
    - lastTransitionTime: '2025-08-12T08:40:06Z'
      message: 'could not get KubeConfig secret ''fleet/teal-kubeconfig'': Secret "teal-kubeconfig" not found'
      reason: RESTClientError
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-08-12T08:40:06Z'
      message: Fulfilling prerequisites
      reason: Progressing
      status: 'True'
      type: Reconciling
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    creationTimestamp: '2025-08-12T08:40:00Z'
    finalizers:
    - finalizers.fluxcd.io
    generation: 1
    name: ingress
    namespace: fleet
    resourceVersion: '8982766'
    uid: 1fe5a444-49c9-4a36-af8f-66032fc1f8f6
  spec:
    chart:
      spec:
        chart: ingress
        sourceRef:
          kind: HelmRepository
          name: charts
          namespace: flux-system
    dependsOn:
    - name: cilium
    interval: 5m
    kubeConfig:
      secretRef:
        name: teal-kubeconfig
  status:
    conditions:
    - lastTransitionTime: '2025-08-12T08:40:06Z'
      message: dependency 'fleet/cilium' is not ready
      reason: DependencyNotReady
      status: 'False'
      type: Ready
    observedGeneration: 1
kind: List
