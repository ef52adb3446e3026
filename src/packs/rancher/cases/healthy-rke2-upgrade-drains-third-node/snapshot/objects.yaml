apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-05-24T23:34:00Z'
    generation: 1
    labels:
      app: rancher
    name: rancher
    namespace: cattle-system
    resourceVersion: '16372730'
    uid: c9583e37-e446-4c99-8266-347d6076e7fe
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rancher
    template:
      metadata:
        labels:
          app: rancher
      spec:
        containers:
        - image: rancher/rancher:v2.8.5
          name: rancher
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-05-25T01:00:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-05-24T23:34:00Z'
      message: ReplicaSet "rancher-wt6fc4nlpf" has successfully progressed.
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
    creationTimestamp: '2025-05-24T23:34:00Z'
    generation: 1
    name: rancher-wt6fc4nlpf
    namespace: cattle-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: rancher
      uid: c9583e37-e446-4c99-8266-347d6076e7fe
    resourceVersion: '8641478'
    uid: 85efacb3-d937-4134-bfbe-57f651e3b4c2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rancher
        pod-template-hash: wt6fc4nlpf
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '5148208'
    uid: e034ae9d-f89e-450b-b728-12373b073747
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-11-08T23:34:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-11-08T23:34:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-05-27T23:33:30Z'
      lastTransitionTime: '2024-11-08T23:34:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-05-24T23:34:00Z'
    labels:
      app: rancher
      pod-template-hash: wt6fc4nlpf
    name: rancher-wt6fc4nlpf-lrv24
    namespace: cattle-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: rancher-wt6fc4nlpf
      uid: 85efacb3-d937-4134-bfbe-57f651e3b4c2
    resourceVersion: '10671551'
    uid: 752ed6e4-14b7-4f9d-85d4-4468eba5c6b5
  spec:
    containers:
    - image: rancher/rancher:v2.8.5
      name: rancher
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-05-25T01:00:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-24T23:34:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: rancher/rancher:v2.8.5
      name: rancher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-05-25T00:17:12Z'
    phase: Running
    startTime: '2025-05-24T23:34:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-05-24T23:34:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: cattle-provisioning-capi-system
    resourceVersion: '12484292'
    uid: 89f13cd1-6e0a-407b-8358-5c7a9d681145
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
        - image: rancher/mirrored-cluster-api-controller:v1.4.4
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-05-25T01:00:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-05-24T23:34:00Z'
      message: ReplicaSet "capi-controller-manager-qnm6s778pl" has successfully progressed.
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
    creationTimestamp: '2025-05-24T23:34:00Z'
    generation: 1
    name: capi-controller-manager-qnm6s778pl
    namespace: cattle-provisioning-capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 89f13cd1-6e0a-407b-8358-5c7a9d681145
    resourceVersion: '6467503'
    uid: e69c020a-dab5-42ce-96e5-ff8a07c63d27
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: qnm6s778pl
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-05-24T23:34:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: qnm6s778pl
    name: capi-controller-manager-qnm6s778pl-48rc5
    namespace: cattle-provisioning-capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-qnm6s778pl
      uid: e69c020a-dab5-42ce-96e5-ff8a07c63d27
    resourceVersion: '10111703'
    uid: 49ad0703-d2ef-4c53-8bd5-a34274b13017
  spec:
    containers:
    - image: rancher/mirrored-cluster-api-controller:v1.4.4
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-05-25T01:00:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-05-24T23:34:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: rancher/mirrored-cluster-api-controller:v1.4.4
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-05-25T00:17:12Z'
    phase: Running
    startTime: '2025-05-24T23:34:00Z'
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    finalizers:
    - wrangler.cattle.io/provisioning-cluster-remove
    - wrangler.cattle.io/rke-cluster-remove
    generation: 1
    name: foundry
    namespace: fleet-default
    resourceVersion: '1819683'
    uid: e5c37cc8-5197-4a3c-88c1-229593ac16f0
  spec:
    kubernetesVersion: v1.30.12+rke2r1
    rkeConfig:
      upgradeStrategy:
        controlPlaneConcurrency: '1'
        workerConcurrency: '1'
  status:
    clusterName: c-m-vzns2r8p
    conditions:
    - lastUpdateTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: Created
    - lastUpdateTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: RKECluster
    - lastUpdateTime: '2025-05-27T23:31:00Z'
      message: 'draining etcd node(s) custom-967a817f5d0c: draining node'
      reason: Waiting
      status: Unknown
      type: Provisioned
    - lastUpdateTime: '2025-05-27T23:31:00Z'
      message: 'draining etcd node(s) custom-967a817f5d0c: draining node'
      reason: Waiting
      status: Unknown
      type: Updated
    - lastUpdateTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: Ready
    - lastUpdateTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: Connected
    observedGeneration: 1
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: foundry
    namespace: fleet-default
    ownerReferences:
    - apiVersion: provisioning.cattle.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: foundry
      uid: e5c37cc8-5197-4a3c-88c1-229593ac16f0
    resourceVersion: '1819683'
    uid: 4daa5969-1173-4af1-8299-e4110392ded9
  spec:
    controlPlaneRef:
      apiVersion: rke.cattle.io/v1
      kind: RKEControlPlane
      name: foundry
      namespace: fleet-default
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: RKECluster
      name: foundry
      namespace: fleet-default
  status:
    conditions:
    - lastTransitionTime: '2025-05-27T23:31:00Z'
      message: 'draining etcd node(s) custom-967a817f5d0c: draining node'
      reason: Waiting
      status: Unknown
      type: Ready
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2025-05-27T23:31:00Z'
      message: 'draining etcd node(s) custom-967a817f5d0c: draining node'
      reason: Waiting
      status: Unknown
      type: ControlPlaneReady
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    finalizers:
    - wrangler.cattle.io/rke-control-plane-remove
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: foundry
    name: foundry
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: foundry
      uid: 4daa5969-1173-4af1-8299-e4110392ded9
    resourceVersion: '15302591'
    uid: 6fc90e95-5e27-4714-ad7b-b367c4d885a9
  spec:
    clusterName: foundry
    kubernetesVersion: v1.30.12+rke2r1
  status:
    agentConnected: true
    conditions:
    - lastUpdateTime: '2025-05-27T23:31:00Z'
      message: 'draining etcd node(s) custom-967a817f5d0c: draining node'
      reason: Waiting
      status: Unknown
      type: Provisioned
    - lastUpdateTime: '2025-05-27T23:31:00Z'
      message: 'draining etcd node(s) custom-967a817f5d0c: draining node'
      reason: Waiting
      status: Unknown
      type: Ready
    - lastUpdateTime: '2025-05-27T23:31:00Z'
      message: 'draining etcd node(s) custom-967a817f5d0c: draining node'
      reason: Waiting
      status: Unknown
      type: Reconciled
    initialized: true
    observedGeneration: 1
    ready: true
- apiVersion: rke.cattle.io/v1
  kind: RKECluster
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: foundry
    name: foundry
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: foundry
      uid: 4daa5969-1173-4af1-8299-e4110392ded9
    resourceVersion: '9378840'
    uid: d3a68619-e0ae-47ce-acb4-6568c8a797f3
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: foundry
      cluster.x-k8s.io/control-plane: 'true'
      rke.cattle.io/etcd-role: 'true'
      rke.cattle.io/worker-role: 'true'
    name: custom-a71c93b52456
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: foundry
      uid: 4daa5969-1173-4af1-8299-e4110392ded9
    resourceVersion: '975408'
    uid: a5205918-bcc2-4edf-b8a3-7bcdfef57d34
  spec:
    bootstrap:
      dataSecretName: custom-a71c93b52456-machine-bootstrap
    clusterName: foundry
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: CustomMachine
      name: custom-a71c93b52456
      namespace: fleet-default
    providerID: rke2://custom-a71c93b52456
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-05-27T23:15:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2025-05-27T23:15:00Z'
      status: 'True'
      type: PlanApplied
    - lastTransitionTime: '2025-05-27T23:15:00Z'
      status: 'True'
      type: Reconciled
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: foundry-0
    phase: Running
- apiVersion: rke.cattle.io/v1
  kind: CustomMachine
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: foundry
    name: custom-a71c93b52456
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: custom-a71c93b52456
      uid: a5205918-bcc2-4edf-b8a3-7bcdfef57d34
    resourceVersion: '2412377'
    uid: 9b892a67-fc0b-4573-a9db-c8b7ae71ba09
  spec:
    providerID: rke2://custom-a71c93b52456
  status:
    conditions:
    - lastUpdateTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: foundry
      cluster.x-k8s.io/control-plane: 'true'
      rke.cattle.io/etcd-role: 'true'
      rke.cattle.io/worker-role: 'true'
    name: custom-e8eb0a0e4a94
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: foundry
      uid: 4daa5969-1173-4af1-8299-e4110392ded9
    resourceVersion: '4105899'
    uid: 90b1403e-0e7e-4327-b28d-fd1e0debf642
  spec:
    bootstrap:
      dataSecretName: custom-e8eb0a0e4a94-machine-bootstrap
    clusterName: foundry
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: CustomMachine
      name: custom-e8eb0a0e4a94
      namespace: fleet-default
    providerID: rke2://custom-e8eb0a0e4a94
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-05-27T23:30:48Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2025-05-27T23:30:48Z'
      status: 'True'
      type: PlanApplied
    - lastTransitionTime: '2025-05-27T23:30:48Z'
      status: 'True'
      type: Reconciled
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: foundry-1
    phase: Running
- apiVersion: rke.cattle.io/v1
  kind: CustomMachine
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: foundry
    name: custom-e8eb0a0e4a94
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: custom-e8eb0a0e4a94
      uid: 90b1403e-0e7e-4327-b28d-fd1e0debf642
    resourceVersion: '3743437'
    uid: 1d28f33c-6334-4ce3-b26e-ebef4a412a72
  spec:
    providerID: rke2://custom-e8eb0a0e4a94
  status:
    conditions:
    - lastUpdateTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: foundry
      cluster.x-k8s.io/control-plane: 'true'
      rke.cattle.io/etcd-role: 'true'
      rke.cattle.io/worker-role: 'true'
    name: custom-967a817f5d0c
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: foundry
      uid: 4daa5969-1173-4af1-8299-e4110392ded9
    resourceVersion: '14077628'
    uid: 1135f62b-b420-4c7c-99b9-ee3e36b1e704
  spec:
    bootstrap:
      dataSecretName: custom-967a817f5d0c-machine-bootstrap
    clusterName: foundry
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: CustomMachine
      name: custom-967a817f5d0c
      namespace: fleet-default
    providerID: rke2://custom-967a817f5d0c
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: PlanApplied
    - lastTransitionTime: '2025-05-27T23:31:00Z'
      message: draining node
      reason: Waiting
      status: Unknown
      type: Reconciled
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: foundry-2
    phase: Running
- apiVersion: rke.cattle.io/v1
  kind: CustomMachine
  metadata:
    creationTimestamp: '2024-11-08T23:34:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: foundry
    name: custom-967a817f5d0c
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: custom-967a817f5d0c
      uid: 1135f62b-b420-4c7c-99b9-ee3e36b1e704
    resourceVersion: '10955322'
    uid: 9f1c0d52-cea2-4189-bf2a-0d0f852a8519
  spec:
    providerID: rke2://custom-967a817f5d0c
  status:
    conditions:
    - lastUpdateTime: '2024-11-28T23:34:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: List
