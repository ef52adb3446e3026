apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-01-15T02:20:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '13909166'
    uid: 034bcf88-e2b4-4135-b8cd-c8ea55815a2f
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
    - lastTransitionTime: '2025-04-12T03:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-12T02:20:00Z'
      message: ReplicaSet "capi-controller-manager-4jglr94fsh" has successfully progressed.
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
    creationTimestamp: '2025-04-12T02:20:00Z'
    generation: 1
    name: capi-controller-manager-4jglr94fsh
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 034bcf88-e2b4-4135-b8cd-c8ea55815a2f
    resourceVersion: '11452825'
    uid: 75adc86f-984d-4e50-8d5f-db062fba6dd7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: 4jglr94fsh
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-09-27T02:20:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '8602274'
    uid: 2bef32bb-30d4-485a-9587-30e71e7556ac
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-09-27T02:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-09-27T02:20:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-04-15T02:19:30Z'
      lastTransitionTime: '2024-09-27T02:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-12T02:20:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: 4jglr94fsh
    name: capi-controller-manager-4jglr94fsh-bzjq2
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-4jglr94fsh
      uid: 75adc86f-984d-4e50-8d5f-db062fba6dd7
    resourceVersion: '13658043'
    uid: fe790843-68ff-47a4-bec3-b24c87c318be
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-12T03:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-12T02:20:00Z'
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
          startedAt: '2025-04-12T03:03:12Z'
    phase: Running
    startTime: '2025-04-12T02:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-01-15T02:20:00Z'
    generation: 1
    labels:
      app: capa-controller-manager
      cluster.x-k8s.io/provider: infrastructure-aws
    name: capa-controller-manager
    namespace: capa-system
    resourceVersion: '5296443'
    uid: 3978bce9-daa2-48c7-aef3-52f3c0ba32c9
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
    - lastTransitionTime: '2025-04-12T03:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-12T02:20:00Z'
      message: ReplicaSet "capa-controller-manager-mfkgphl5km" has successfully progressed.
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
    creationTimestamp: '2025-04-12T02:20:00Z'
    generation: 1
    name: capa-controller-manager-mfkgphl5km
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capa-controller-manager
      uid: 3978bce9-daa2-48c7-aef3-52f3c0ba32c9
    resourceVersion: '10120101'
    uid: 905b7914-71a9-4f40-922d-21e5b264641f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
        pod-template-hash: mfkgphl5km
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-12T02:20:00Z'
    labels:
      app: capa-controller-manager
      cluster.x-k8s.io/provider: infrastructure-aws
      pod-template-hash: mfkgphl5km
    name: capa-controller-manager-mfkgphl5km-d7wbs
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capa-controller-manager-mfkgphl5km
      uid: 905b7914-71a9-4f40-922d-21e5b264641f
    resourceVersion: '5948358'
    uid: 0699f17a-7b44-443e-973b-791d8c40e9dd
  spec:
    containers:
    - image: registry.k8s.io/cluster-api-aws/cluster-api-aws-controller:v2.7.1
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-12T03:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-12T02:20:00Z'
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
          startedAt: '2025-04-12T03:03:12Z'
    phase: Running
    startTime: '2025-04-12T02:20:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2025-03-06T02:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: bittern
    namespace: prod
    resourceVersion: '6246317'
    uid: 0ffe4f54-a31b-4397-861e-11698e32f9c1
  spec:
    controlPlaneEndpoint:
      host: api.bittern.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: bittern-cp
      namespace: prod
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: bittern
      namespace: prod
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    creationTimestamp: '2025-03-06T02:20:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
    name: bittern
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: bittern
      uid: 0ffe4f54-a31b-4397-861e-11698e32f9c1
    resourceVersion: '9235002'
    uid: 62c2c649-5886-4e6f-8696-5c4b8c47492f
  spec:
    controlPlaneEndpoint:
      host: api.bittern.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-01-15T02:20:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '5672591'
    uid: 6befafd5-325b-4889-b7c5-1ce4a82fcabb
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
    - lastTransitionTime: '2025-04-12T03:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-12T02:20:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-rgbgndms4c" has successfully progressed.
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
    creationTimestamp: '2025-04-12T02:20:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-rgbgndms4c
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 6befafd5-325b-4889-b7c5-1ce4a82fcabb
    resourceVersion: '10298466'
    uid: 06cbec53-cb4d-40b1-92f7-4b87518a2ab4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: rgbgndms4c
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-12T02:20:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: rgbgndms4c
    name: capi-kubeadm-bootstrap-controller-manager-rgbgndms4c-wqjrq
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-rgbgndms4c
      uid: 06cbec53-cb4d-40b1-92f7-4b87518a2ab4
    resourceVersion: '6640496'
    uid: b9e1c9c8-0d3d-4897-ae78-d0a44572f198
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-12T03:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-12T02:20:00Z'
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
          startedAt: '2025-04-12T03:03:12Z'
    phase: Running
    startTime: '2025-04-12T02:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-01-15T02:20:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '16176620'
    uid: 347712b8-ce87-4975-94b6-0f76fd9b0431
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
    - lastTransitionTime: '2025-04-12T03:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-12T02:20:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-pk758snmhl" has successfully progressed.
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
    creationTimestamp: '2025-04-12T02:20:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-pk758snmhl
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: 347712b8-ce87-4975-94b6-0f76fd9b0431
    resourceVersion: '15162958'
    uid: 435a3c89-d831-4a67-a94d-4ec06c7403a6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: pk758snmhl
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-04-12T02:20:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: pk758snmhl
    name: capi-kubeadm-control-plane-controller-manager-pk758snmhl-qtkj4
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-pk758snmhl
      uid: 435a3c89-d831-4a67-a94d-4ec06c7403a6
    resourceVersion: '7870520'
    uid: c20c8613-a9ba-4c9a-a83d-2303d9d8a41b
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-04-12T03:46:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-12T02:20:00Z'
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
          startedAt: '2025-04-12T03:03:12Z'
    phase: Running
    startTime: '2025-04-12T02:20:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2025-03-06T02:20:00Z'
    generation: 1
    name: bittern-nodes
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: bittern
      uid: 0ffe4f54-a31b-4397-861e-11698e32f9c1
    resourceVersion: '2620450'
    uid: 38839090-932f-4446-95be-c78d9779cfc8
  spec:
    template:
      spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2025-03-06T02:20:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
    name: bittern-cp
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: bittern
      uid: 0ffe4f54-a31b-4397-861e-11698e32f9c1
    resourceVersion: '5586345'
    uid: 95c8f943-99a6-43f3-986b-997c8e9017cf
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSMachineTemplate
        name: bittern-nodes
        namespace: prod
    replicas: 1
    version: v1.30.6
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2025-03-06T02:29:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2025-03-06T02:29:00Z'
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
    creationTimestamp: '2025-03-08T02:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
      cluster.x-k8s.io/control-plane: ''
    name: bittern-cp-wxqdq
    namespace: prod
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: bittern-cp
      uid: 95c8f943-99a6-43f3-986b-997c8e9017cf
    resourceVersion: '12726023'
    uid: abc2e6b9-8822-4d30-895b-9ca67b69802b
  spec:
    bootstrap:
      dataSecretName: bittern-cp-wxqdq
    clusterName: bittern
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: bittern-cp-wxqdq
      namespace: prod
    providerID: aws:///eu-west-1a/i-0a37df366fb2eb9c4
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: bittern-cp-wxqdq
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2025-03-08T02:20:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
    name: bittern-cp-wxqdq
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: bittern-cp-wxqdq
      uid: abc2e6b9-8822-4d30-895b-9ca67b69802b
    resourceVersion: '11922737'
    uid: 402dc180-5583-495f-b7e5-1403110a0cc8
  spec:
    providerID: aws:///eu-west-1a/i-0a37df366fb2eb9c4
  status:
    conditions:
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfigTemplate
  metadata:
    creationTimestamp: '2025-03-06T02:20:00Z'
    generation: 1
    name: bittern-md-0
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: bittern
      uid: 0ffe4f54-a31b-4397-861e-11698e32f9c1
    resourceVersion: '7791174'
    uid: dec0e5cc-42c3-4faa-9df3-5ad62bacdbe6
  spec:
    template:
      spec: {}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2025-03-06T02:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
    name: bittern-md-0
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: bittern
      uid: 0ffe4f54-a31b-4397-861e-11698e32f9c1
    resourceVersion: '16270083'
    uid: 5470ab2c-70ea-44a0-9354-26c96c3dbeb2
  spec:
    clusterName: bittern
    replicas: 3
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: bittern
        cluster.x-k8s.io/deployment-name: bittern-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: bittern
          cluster.x-k8s.io/deployment-name: bittern-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: bittern-md-0
            namespace: prod
        clusterName: bittern
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: bittern-nodes
          namespace: prod
        version: v1.30.6
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2025-04-15T02:18:00Z'
      message: Minimum availability requires 3 replicas, current 2 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-04-15T02:18:00Z'
      message: Minimum availability requires 3 replicas, current 2 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 2
    replicas: 3
    unavailableReplicas: 1
    updatedReplicas: 3
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2025-03-06T02:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
      cluster.x-k8s.io/deployment-name: bittern-md-0
    name: bittern-md-0-nbpzl
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: bittern-md-0
      uid: 5470ab2c-70ea-44a0-9354-26c96c3dbeb2
    resourceVersion: '3398002'
    uid: 41635674-571c-4a8b-848c-a7e22364218d
  spec:
    clusterName: bittern
    replicas: 3
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: bittern
        cluster.x-k8s.io/deployment-name: bittern-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: bittern
          cluster.x-k8s.io/deployment-name: bittern-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: bittern-md-0
            namespace: prod
        clusterName: bittern
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: bittern-nodes
          namespace: prod
        version: v1.30.6
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2025-04-15T02:18:00Z'
      message: Scaling up MachineSet to 3 replicas (actual 2)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-03-06T02:34:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2025-03-06T02:34:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2025-04-15T02:18:00Z'
      message: Scaling up MachineSet to 3 replicas (actual 2)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    observedGeneration: 1
    readyReplicas: 2
    replicas: 3
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-03-08T02:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-04-15T02:18:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
      cluster.x-k8s.io/deployment-name: bittern-md-0
      cluster.x-k8s.io/set-name: bittern-md-0-nbpzl
    name: bittern-md-0-nbpzl-8kwdr
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: bittern-md-0-nbpzl
      uid: 41635674-571c-4a8b-848c-a7e22364218d
    resourceVersion: '2917912'
    uid: a8c3b283-73c0-446a-9671-f0f8c4b93ef7
  spec:
    bootstrap:
      dataSecretName: bittern-md-0-nbpzl-8kwdr
    clusterName: bittern
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: bittern-md-0-nbpzl-8kwdr
      namespace: prod
    providerID: aws:///eu-west-1a/i-0546e91d3aa99477a
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-04-15T02:18:06Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-04-15T02:18:06Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2025-04-15T02:18:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: NodeHealthy
    - lastTransitionTime: '2025-04-15T02:18:00Z'
      status: 'True'
      type: PreDrainDeleteHookSucceeded
    - lastTransitionTime: '2025-04-15T02:18:00Z'
      status: 'True'
      type: PreTerminateDeleteHookSucceeded
    - lastTransitionTime: '2025-04-15T02:17:54Z'
      message: 'FailureReason: UpdateError'
      reason: MachineHasFailure
      severity: Warning
      status: 'False'
      type: HealthCheckSucceeded
    - lastTransitionTime: '2025-04-15T02:18:00Z'
      status: 'True'
      type: OwnerRemediated
    failureMessage: EC2 instance state "terminated" is unexpected
    failureReason: UpdateError
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: bittern-md-0-nbpzl-8kwdr
    observedGeneration: 1
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2025-03-08T02:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-04-15T02:18:06Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
    name: bittern-md-0-nbpzl-8kwdr
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: bittern-md-0-nbpzl-8kwdr
      uid: a8c3b283-73c0-446a-9671-f0f8c4b93ef7
    resourceVersion: '4792032'
    uid: 4a52c16d-8ba1-4c25-bbd7-3a902036299b
  spec:
    providerID: aws:///eu-west-1a/i-0546e91d3aa99477a
    spotMarketOptions: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-15T02:18:06Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    failureMessage: EC2 instance state "terminated" is unexpected
    failureReason: UpdateError
    instanceState: terminated
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-03-08T02:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
      cluster.x-k8s.io/deployment-name: bittern-md-0
      cluster.x-k8s.io/set-name: bittern-md-0-nbpzl
    name: bittern-md-0-nbpzl-mnnw7
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: bittern-md-0-nbpzl
      uid: 41635674-571c-4a8b-848c-a7e22364218d
    resourceVersion: '14784446'
    uid: e16dcdb4-a5d3-4829-be7a-c5df5a8cdbf0
  spec:
    bootstrap:
      dataSecretName: bittern-md-0-nbpzl-mnnw7
    clusterName: bittern
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: bittern-md-0-nbpzl-mnnw7
      namespace: prod
    providerID: aws:///eu-west-1a/i-039e4cab4553f8034
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: bittern-md-0-nbpzl-mnnw7
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2025-03-08T02:20:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
    name: bittern-md-0-nbpzl-mnnw7
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: bittern-md-0-nbpzl-mnnw7
      uid: e16dcdb4-a5d3-4829-be7a-c5df5a8cdbf0
    resourceVersion: '527498'
    uid: 3b688731-9327-4e92-9115-ec558bd05707
  spec:
    providerID: aws:///eu-west-1a/i-039e4cab4553f8034
  status:
    conditions:
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-03-08T02:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
      cluster.x-k8s.io/deployment-name: bittern-md-0
      cluster.x-k8s.io/set-name: bittern-md-0-nbpzl
    name: bittern-md-0-nbpzl-s9n6q
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: bittern-md-0-nbpzl
      uid: 41635674-571c-4a8b-848c-a7e22364218d
    resourceVersion: '11577639'
    uid: 4b814834-4606-4fa0-8534-d6ea59d1d248
  spec:
    bootstrap:
      dataSecretName: bittern-md-0-nbpzl-s9n6q
    clusterName: bittern
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: bittern-md-0-nbpzl-s9n6q
      namespace: prod
    providerID: aws:///eu-west-1a/i-0babb00516e5a12a3
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: bittern-md-0-nbpzl-s9n6q
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2025-03-08T02:20:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
    name: bittern-md-0-nbpzl-s9n6q
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: bittern-md-0-nbpzl-s9n6q
      uid: 4b814834-4606-4fa0-8534-d6ea59d1d248
    resourceVersion: '11042337'
    uid: 9e210227-2a0b-404a-9990-e27771fc487b
  spec:
    providerID: aws:///eu-west-1a/i-0babb00516e5a12a3
  status:
    conditions:
    - lastTransitionTime: '2025-03-08T02:24:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-15T02:17:48Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: bittern-md-0-nbpzl-8kwdr
    namespace: prod
    uid: 4a52c16d-8ba1-4c25-bbd7-3a902036299b
  kind: Event
  lastTimestamp: '2025-04-15T02:17:48Z'
  message: Unexpected EC2 instance termination
  metadata:
    creationTimestamp: '2025-04-15T02:17:48Z'
    name: bittern-md-0-nbpzl-8kwdr.1810be6659a440e6
    namespace: prod
    resourceVersion: '9348507'
    uid: a13c632f-6ce5-44b4-9f74-1af4c2049e7b
  reason: InstanceUnexpectedTermination
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-04-15T02:18:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
      cluster.x-k8s.io/deployment-name: bittern-md-0
      cluster.x-k8s.io/set-name: bittern-md-0-nbpzl
    name: bittern-md-0-nbpzl-wzmnk
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: bittern-md-0-nbpzl
      uid: 41635674-571c-4a8b-848c-a7e22364218d
    resourceVersion: '1365163'
    uid: 6156bde9-4afb-4bb1-a46a-988a7d5f7975
  spec:
    bootstrap:
      dataSecretName: bittern-md-0-nbpzl-wzmnk
    clusterName: bittern
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: bittern-md-0-nbpzl-wzmnk
      namespace: prod
    providerID: aws:///eu-west-1a/i-0307b9ff02aa4acf6
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-04-15T02:18:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-04-15T02:18:24Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-04-15T02:18:24Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-04-15T02:18:36Z'
      message: Waiting for a node with matching ProviderID to exist
      reason: NodeProvisioning
      severity: Warning
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2025-04-15T02:18:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
    name: bittern-md-0-nbpzl-wzmnk
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: bittern-md-0-nbpzl-wzmnk
      uid: 6156bde9-4afb-4bb1-a46a-988a7d5f7975
    resourceVersion: '13778955'
    uid: 1b8792a0-8390-430e-99a6-098ff284289d
  spec:
    providerID: aws:///eu-west-1a/i-0307b9ff02aa4acf6
  status:
    conditions:
    - lastTransitionTime: '2025-04-15T02:18:24Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineHealthCheck
  metadata:
    creationTimestamp: '2025-03-06T02:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bittern
    name: bittern-workers
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: bittern
      uid: 0ffe4f54-a31b-4397-861e-11698e32f9c1
    resourceVersion: '15314626'
    uid: 4dc3388e-fbec-4c52-87d7-6aaca30df54c
  spec:
    clusterName: bittern
    maxUnhealthy: 100%
    nodeStartupTimeout: 10m0s
    selector:
      matchLabels:
        cluster.x-k8s.io/deployment-name: bittern-md-0
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T02:20:00Z'
      status: 'True'
      type: RemediationAllowed
    currentHealthy: 2
    expectedMachines: 4
    observedGeneration: 1
    remediationsAllowed: 2
kind: List
