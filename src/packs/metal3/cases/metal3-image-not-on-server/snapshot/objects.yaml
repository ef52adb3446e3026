apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-19T11:30:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '14277807'
    uid: 56f3c964-0613-41d7-ab28-6c0657710805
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
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-14T11:30:00Z'
      message: ReplicaSet "capi-controller-manager-dtt9svzqzm" has successfully progressed.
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
    creationTimestamp: '2025-01-14T11:30:00Z'
    generation: 1
    name: capi-controller-manager-dtt9svzqzm
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 56f3c964-0613-41d7-ab28-6c0657710805
    resourceVersion: '13708265'
    uid: aae88d80-aef7-4c8e-9d75-483d0a4c796e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: dtt9svzqzm
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-07-01T11:30:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '12840205'
    uid: 717bf26a-2957-4bce-9bdb-d822076a8e96
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-07-01T11:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-07-01T11:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-01-17T11:29:30Z'
      lastTransitionTime: '2024-07-01T11:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-14T11:30:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: dtt9svzqzm
    name: capi-controller-manager-dtt9svzqzm-4zttt
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-dtt9svzqzm
      uid: aae88d80-aef7-4c8e-9d75-483d0a4c796e
    resourceVersion: '12361900'
    uid: 8f5d1bd6-d943-4256-9fac-4262aae906f6
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-14T11:30:00Z'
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
          startedAt: '2025-01-14T12:13:12Z'
    phase: Running
    startTime: '2025-01-14T11:30:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-19T11:30:00Z'
    generation: 1
    labels:
      app: capm3-controller-manager
      cluster.x-k8s.io/provider: infrastructure-metal3
    name: capm3-controller-manager
    namespace: capm3-system
    resourceVersion: '10434807'
    uid: a73e9529-1cc7-4231-bb53-71fee553f667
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
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-14T11:30:00Z'
      message: ReplicaSet "capm3-controller-manager-zcqxnnkq5q" has successfully progressed.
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
    creationTimestamp: '2025-01-14T11:30:00Z'
    generation: 1
    name: capm3-controller-manager-zcqxnnkq5q
    namespace: capm3-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capm3-controller-manager
      uid: a73e9529-1cc7-4231-bb53-71fee553f667
    resourceVersion: '8918716'
    uid: de55b760-8676-44fb-b272-bdfff68ccb46
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capm3-controller-manager
        pod-template-hash: zcqxnnkq5q
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-14T11:30:00Z'
    labels:
      app: capm3-controller-manager
      cluster.x-k8s.io/provider: infrastructure-metal3
      pod-template-hash: zcqxnnkq5q
    name: capm3-controller-manager-zcqxnnkq5q-8pk7m
    namespace: capm3-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capm3-controller-manager-zcqxnnkq5q
      uid: de55b760-8676-44fb-b272-bdfff68ccb46
    resourceVersion: '15640023'
    uid: 028cfad9-c8f2-4ae7-83b7-dc0d5887d31d
  spec:
    containers:
    - image: quay.io/metal3-io/cluster-api-provider-metal3:v1.9.2
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-14T11:30:00Z'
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
          startedAt: '2025-01-14T12:13:12Z'
    phase: Running
    startTime: '2025-01-14T11:30:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2025-01-17T09:40:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: rack
    namespace: metal3
    resourceVersion: '6493765'
    uid: 4ab73fd0-133e-4d7f-9409-aa1fa993185b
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
    - lastTransitionTime: '2025-01-17T09:46:00Z'
      reason: WaitingForKubeadmInit
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-01-17T09:40:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2025-01-17T09:46:00Z'
      reason: WaitingForKubeadmInit
      severity: Warning
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-01-17T09:49:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Cluster
  metadata:
    creationTimestamp: '2025-01-17T09:40:00Z'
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
      uid: 4ab73fd0-133e-4d7f-9409-aa1fa993185b
    resourceVersion: '14254412'
    uid: b0cf355f-8b46-4f87-a9b6-8f8c9f2732c3
  spec:
    controlPlaneEndpoint:
      host: api.rack.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2025-01-17T09:49:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-19T11:30:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '10199524'
    uid: 3fa720fb-3f45-45fc-835f-51f25e6b0a72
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
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-14T11:30:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-82p85qslmb" has successfully progressed.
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
    creationTimestamp: '2025-01-14T11:30:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-82p85qslmb
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 3fa720fb-3f45-45fc-835f-51f25e6b0a72
    resourceVersion: '13797618'
    uid: 626a8866-1bc6-482b-bca2-ee7596bf0919
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: 82p85qslmb
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-14T11:30:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: 82p85qslmb
    name: capi-kubeadm-bootstrap-controller-manager-82p85qslmb-qf98s
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-82p85qslmb
      uid: 626a8866-1bc6-482b-bca2-ee7596bf0919
    resourceVersion: '9649884'
    uid: 34c6b5be-1962-49db-bfc3-7fe72f86f80d
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-14T11:30:00Z'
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
          startedAt: '2025-01-14T12:13:12Z'
    phase: Running
    startTime: '2025-01-14T11:30:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-19T11:30:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '15475732'
    uid: 0600988f-7ef6-493e-929c-f265bbc40109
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
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-14T11:30:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-dqkqjbp4kl" has successfully progressed.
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
    creationTimestamp: '2025-01-14T11:30:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-dqkqjbp4kl
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: 0600988f-7ef6-493e-929c-f265bbc40109
    resourceVersion: '10414195'
    uid: 3a820ff2-fb4e-470f-b2f4-061a81b11f58
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: dqkqjbp4kl
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-14T11:30:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: dqkqjbp4kl
    name: capi-kubeadm-control-plane-controller-manager-dqkqjbp4kl-jsm88
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-dqkqjbp4kl
      uid: 3a820ff2-fb4e-470f-b2f4-061a81b11f58
    resourceVersion: '6657863'
    uid: 29cfa372-e435-40c7-9aaa-66cf252b3c48
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-14T11:30:00Z'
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
          startedAt: '2025-01-14T12:13:12Z'
    phase: Running
    startTime: '2025-01-14T11:30:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3MachineTemplate
  metadata:
    creationTimestamp: '2025-01-17T09:40:00Z'
    generation: 1
    name: rack-nodes
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: rack
      uid: 4ab73fd0-133e-4d7f-9409-aa1fa993185b
    resourceVersion: '5266070'
    uid: 58105a01-6b2b-4e1d-b8cd-00ef5d905faa
  spec:
    template:
      spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2025-01-17T09:40:00Z'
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
      uid: 4ab73fd0-133e-4d7f-9409-aa1fa993185b
    resourceVersion: '5585249'
    uid: 34325a6d-57d0-405a-a2a2-28576b247f2a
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
    - lastTransitionTime: '2025-01-17T09:46:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2025-01-17T09:46:00Z'
      reason: WaitingForKubeadmInit
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-01-17T09:46:00Z'
      reason: WaitingForKubeadmInit
      severity: Warning
      status: 'False'
      type: Available
    initialized: false
    observedGeneration: 1
    ready: false
    readyReplicas: 0
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
    version: v1.30.6
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-01-17T09:45:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
      cluster.x-k8s.io/control-plane: ''
    name: rack-cp-tsfjc
    namespace: metal3
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: rack-cp
      uid: 34325a6d-57d0-405a-a2a2-28576b247f2a
    resourceVersion: '6138834'
    uid: ad8de2e5-13a9-4b78-914b-f6e146bc9b68
  spec:
    bootstrap:
      dataSecretName: rack-cp-tsfjc
    clusterName: rack
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: rack-cp-tsfjc
      namespace: metal3
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-01-17T09:46:00Z'
      message: 1 of 2 completed
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-01-17T09:49:30Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-01-17T09:46:00Z'
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2025-01-17T09:46:00Z'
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
      metal3.io/BareMetalHost: metal3/node-0
    creationTimestamp: '2025-01-17T09:45:30Z'
    finalizers:
    - metal3machine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rack
    name: rack-cp-tsfjc
    namespace: metal3
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: rack-cp-tsfjc
      uid: ad8de2e5-13a9-4b78-914b-f6e146bc9b68
    resourceVersion: '7766272'
    uid: 0b790461-3725-4efa-b9a7-20791d454044
  spec:
    image:
      url: http://172.22.0.1/images/node-v1.30.6.qcow2
  status:
    conditions:
    - lastTransitionTime: '2025-01-17T09:46:00Z'
      status: 'True'
      type: AssociateBMH
    ready: false
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-01-14T11:30:00Z'
    generation: 1
    labels:
      app: baremetal-operator-controller-manager
    name: baremetal-operator-controller-manager
    namespace: baremetal-operator-system
    resourceVersion: '49897'
    uid: b10c1dc8-4455-40d2-b040-9dc1b344b74e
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
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-14T11:30:00Z'
      message: ReplicaSet "baremetal-operator-controller-manager-xbkv8jl2vw" has successfully progressed.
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
    creationTimestamp: '2025-01-14T11:30:00Z'
    generation: 1
    name: baremetal-operator-controller-manager-xbkv8jl2vw
    namespace: baremetal-operator-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: baremetal-operator-controller-manager
      uid: b10c1dc8-4455-40d2-b040-9dc1b344b74e
    resourceVersion: '3456335'
    uid: 24edb115-718e-41be-a97c-dc6270792358
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: baremetal-operator-controller-manager
        pod-template-hash: xbkv8jl2vw
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-14T11:30:00Z'
    labels:
      app: baremetal-operator-controller-manager
      pod-template-hash: xbkv8jl2vw
    name: baremetal-operator-controller-manager-xbkv8jl2vw-vxmqx
    namespace: baremetal-operator-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: baremetal-operator-controller-manager-xbkv8jl2vw
      uid: 24edb115-718e-41be-a97c-dc6270792358
    resourceVersion: '12828378'
    uid: 57f82bb2-9c0f-4056-b295-333ae990b416
  spec:
    containers:
    - image: quay.io/metal3-io/baremetal-operator:v0.9.0
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-14T11:30:00Z'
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
          startedAt: '2025-01-14T12:13:12Z'
    phase: Running
    startTime: '2025-01-14T11:30:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-01-14T11:30:00Z'
    generation: 1
    labels:
      app: ironic
    name: ironic
    namespace: baremetal-operator-system
    resourceVersion: '10033846'
    uid: 1acacbc5-1da2-4a92-9f81-80c714d8f7f4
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
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-14T11:30:00Z'
      message: ReplicaSet "ironic-mjt7tmr5nv" has successfully progressed.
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
    creationTimestamp: '2025-01-14T11:30:00Z'
    generation: 1
    name: ironic-mjt7tmr5nv
    namespace: baremetal-operator-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ironic
      uid: 1acacbc5-1da2-4a92-9f81-80c714d8f7f4
    resourceVersion: '203285'
    uid: c34c7be5-bf4f-4886-8d54-38903d9379f6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ironic
        pod-template-hash: mjt7tmr5nv
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-14T11:30:00Z'
    labels:
      app: ironic
      pod-template-hash: mjt7tmr5nv
    name: ironic-mjt7tmr5nv-sv7dg
    namespace: baremetal-operator-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ironic-mjt7tmr5nv
      uid: c34c7be5-bf4f-4886-8d54-38903d9379f6
    resourceVersion: '3561130'
    uid: b7a24c14-891a-4d89-b428-8859c06eb3c1
  spec:
    containers:
    - image: quay.io/metal3-io/ironic:v27.0.0
      name: ironic
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-14T12:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-14T11:30:00Z'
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
          startedAt: '2025-01-14T12:13:12Z'
    phase: Running
    startTime: '2025-01-14T11:30:00Z'
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2025-01-17T06:30:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    name: node-0
    namespace: metal3
    resourceVersion: '588864'
    uid: 70f5f557-ec5e-41ac-bdf2-d718ea52025d
  spec:
    bmc:
      address: redfish://192.0.2.35/redfish/v1/Systems/1
      credentialsName: node-0-bmc
    bootMACAddress: 52:54:00:6b:34:05
    consumerRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: Metal3Machine
      name: rack-cp-tsfjc
      namespace: metal3
    image:
      checksum: http://172.22.0.1/images/node-v1.30.6.qcow2.sha256sum
      checksumType: sha256
      url: http://172.22.0.1/images/node-v1.30.6.qcow2
    online: true
  status:
    errorCount: 7
    errorMessage: 'Image provisioning failed: Validation of image href http://172.22.0.1/images/node-v1.30.6.qcow2 failed, reason: Got HTTP code 404 instead of 200 in response to HEAD request.'
    errorType: provisioning error
    lastUpdated: '2025-01-17T11:24:00Z'
    operationHistory:
      provision:
        end: null
        start: '2025-01-17T09:47:00Z'
    operationalStatus: error
    poweredOn: false
    provisioning:
      ID: 6141252a-8fa7-4cac-b4a7-3941bd7a832e
      state: provisioning
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2025-01-17T06:30:00Z'
    finalizers:
    - baremetalhost.metal3.io
    generation: 1
    name: node-1
    namespace: metal3
    resourceVersion: '10546919'
    uid: 12ddee38-2f6c-486e-a8ed-f138ba6a98f2
  spec:
    bmc:
      address: redfish://192.0.2.36/redfish/v1/Systems/1
      credentialsName: node-1-bmc
    bootMACAddress: 52:54:00:dc:4d:04
    online: true
  status:
    errorCount: 0
    errorMessage: ''
    lastUpdated: '2025-01-17T06:30:00Z'
    operationalStatus: OK
    poweredOn: true
    provisioning:
      ID: 790ca5a5-e124-40aa-9428-2b589892a46e
      state: available
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-01-17T11:24:00Z'
  involvedObject:
    apiVersion: metal3.io/v1alpha1
    kind: BareMetalHost
    name: node-0
    namespace: metal3
    uid: 70f5f557-ec5e-41ac-bdf2-d718ea52025d
  kind: Event
  lastTimestamp: '2025-01-17T11:24:00Z'
  message: 'Image provisioning failed: Validation of image href http://172.22.0.1/images/node-v1.30.6.qcow2 failed, reason: Got HTTP code 404 instead of 200 in response to HEAD request.'
  metadata:
    creationTimestamp: '2025-01-17T11:24:00Z'
    name: node-0.184c65c08bd8303c
    namespace: metal3
    resourceVersion: '14347525'
    uid: 3be96137-a152-42eb-8ab0-f97ae8b8e272
  reason: ProvisioningError
  source:
    component: metal3-baremetal-controller
  type: Normal
kind: List
