apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-01-11T10:07:00Z'
    generation: 1
    labels:
      app: rancher
    name: rancher
    namespace: cattle-system
    resourceVersion: '5206221'
    uid: f081c97b-9978-4f81-9a0e-ae5c6b82dab7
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
    - lastTransitionTime: '2025-01-11T11:33:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-11T10:07:00Z'
      message: ReplicaSet "rancher-pmfkdsj7fb" has successfully progressed.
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
    creationTimestamp: '2025-01-11T10:07:00Z'
    generation: 1
    name: rancher-pmfkdsj7fb
    namespace: cattle-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: rancher
      uid: f081c97b-9978-4f81-9a0e-ae5c6b82dab7
    resourceVersion: '4019798'
    uid: 1eecd489-127a-45a7-8cd8-d23f9561bd31
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rancher
        pod-template-hash: pmfkdsj7fb
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-06-28T10:07:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '10348559'
    uid: 1453a628-9e2f-452b-b385-d250dab93e6a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-06-28T10:07:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-06-28T10:07:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-01-14T10:06:30Z'
      lastTransitionTime: '2024-06-28T10:07:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-11T10:07:00Z'
    labels:
      app: rancher
      pod-template-hash: pmfkdsj7fb
    name: rancher-pmfkdsj7fb-qpwt9
    namespace: cattle-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: rancher-pmfkdsj7fb
      uid: 1eecd489-127a-45a7-8cd8-d23f9561bd31
    resourceVersion: '3522613'
    uid: 3d76550a-5ea7-41c7-95ea-1ec322acb166
  spec:
    containers:
    - image: rancher/rancher:v2.8.5
      name: rancher
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-11T11:33:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-11T10:07:00Z'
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
          startedAt: '2025-01-11T10:50:12Z'
    phase: Running
    startTime: '2025-01-11T10:07:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-01-11T10:07:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: cattle-provisioning-capi-system
    resourceVersion: '5799359'
    uid: 6de688ee-f160-4cc0-abc5-0c0a2e8d2e6f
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
    - lastTransitionTime: '2025-01-11T11:33:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-11T10:07:00Z'
      message: ReplicaSet "capi-controller-manager-x6qpb2x6sg" has successfully progressed.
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
    creationTimestamp: '2025-01-11T10:07:00Z'
    generation: 1
    name: capi-controller-manager-x6qpb2x6sg
    namespace: cattle-provisioning-capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 6de688ee-f160-4cc0-abc5-0c0a2e8d2e6f
    resourceVersion: '1673369'
    uid: a6cfae90-ff31-4aed-879a-e2e8da791727
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: x6qpb2x6sg
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-11T10:07:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: x6qpb2x6sg
    name: capi-controller-manager-x6qpb2x6sg-5k9m8
    namespace: cattle-provisioning-capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-x6qpb2x6sg
      uid: a6cfae90-ff31-4aed-879a-e2e8da791727
    resourceVersion: '15420994'
    uid: 92abc527-9e71-4532-b01e-5c4fffdaed4a
  spec:
    containers:
    - image: rancher/mirrored-cluster-api-controller:v1.4.4
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-11T11:33:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-11T10:07:00Z'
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
          startedAt: '2025-01-11T10:50:12Z'
    phase: Running
    startTime: '2025-01-11T10:07:00Z'
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2025-01-14T10:00:00Z'
    finalizers:
    - wrangler.cattle.io/provisioning-cluster-remove
    - wrangler.cattle.io/rke-cluster-remove
    generation: 1
    name: annex
    namespace: fleet-default
    resourceVersion: '14702484'
    uid: 3863013c-858d-4f92-b46b-e7df89851400
  spec:
    kubernetesVersion: v1.28.9+rke2r1
    rkeConfig:
      upgradeStrategy:
        controlPlaneConcurrency: '1'
        workerConcurrency: '1'
  status:
    clusterName: c-m-fhvn96jl
    conditions:
    - lastUpdateTime: '2025-01-14T10:00:42Z'
      status: 'True'
      type: Created
    - lastUpdateTime: '2025-01-14T10:00:42Z'
      status: 'True'
      type: RKECluster
    - lastUpdateTime: '2025-01-14T10:05:30Z'
      message: 'configuring bootstrap node(s) custom-80e6f6c41094: waiting for probes: calico, kube-controller-manager'
      reason: Waiting
      status: Unknown
      type: Provisioned
    - lastUpdateTime: '2025-01-14T10:05:30Z'
      message: 'configuring bootstrap node(s) custom-80e6f6c41094: waiting for probes: calico, kube-controller-manager'
      reason: Waiting
      status: Unknown
      type: Updated
    - lastUpdateTime: '2025-01-14T10:00:00Z'
      message: 'configuring bootstrap node(s) custom-80e6f6c41094: waiting for probes: calico, kube-controller-manager'
      reason: Waiting
      status: Unknown
      type: Ready
    - lastUpdateTime: '2025-01-14T10:00:00Z'
      message: Cluster agent is not connected
      reason: Disconnected
      status: 'False'
      type: Connected
    observedGeneration: 1
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2025-01-14T10:00:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: annex
    namespace: fleet-default
    ownerReferences:
    - apiVersion: provisioning.cattle.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: annex
      uid: 3863013c-858d-4f92-b46b-e7df89851400
    resourceVersion: '14702484'
    uid: a5aae10b-c1a2-47f0-9e4d-35d26363348d
  spec:
    controlPlaneRef:
      apiVersion: rke.cattle.io/v1
      kind: RKEControlPlane
      name: annex
      namespace: fleet-default
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: RKECluster
      name: annex
      namespace: fleet-default
  status:
    conditions:
    - lastTransitionTime: '2025-01-14T10:05:30Z'
      message: 'configuring bootstrap node(s) custom-80e6f6c41094: waiting for probes: calico, kube-controller-manager'
      reason: Waiting
      status: Unknown
      type: Ready
    - lastTransitionTime: '2025-01-14T10:00:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2025-01-14T10:05:30Z'
      message: 'configuring bootstrap node(s) custom-80e6f6c41094: waiting for probes: calico, kube-controller-manager'
      reason: Waiting
      status: Unknown
      type: ControlPlaneReady
    - lastTransitionTime: '2025-01-14T10:00:42Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: true
    phase: Provisioned
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata:
    creationTimestamp: '2025-01-14T10:00:00Z'
    finalizers:
    - wrangler.cattle.io/rke-control-plane-remove
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: annex
    name: annex
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: annex
      uid: a5aae10b-c1a2-47f0-9e4d-35d26363348d
    resourceVersion: '15605844'
    uid: 685aeaaf-f932-48f4-88f3-0a928baa3dbf
  spec:
    clusterName: annex
    kubernetesVersion: v1.28.9+rke2r1
  status:
    agentConnected: false
    conditions:
    - lastUpdateTime: '2025-01-14T10:05:30Z'
      message: 'configuring bootstrap node(s) custom-80e6f6c41094: waiting for probes: calico, kube-controller-manager'
      reason: Waiting
      status: Unknown
      type: Provisioned
    - lastUpdateTime: '2025-01-14T10:05:30Z'
      message: 'configuring bootstrap node(s) custom-80e6f6c41094: waiting for probes: calico, kube-controller-manager'
      reason: Waiting
      status: Unknown
      type: Ready
    - lastUpdateTime: '2025-01-14T10:05:30Z'
      message: 'configuring bootstrap node(s) custom-80e6f6c41094: waiting for probes: calico, kube-controller-manager'
      reason: Waiting
      status: Unknown
      type: Reconciled
    initialized: false
    observedGeneration: 1
    ready: false
- apiVersion: rke.cattle.io/v1
  kind: RKECluster
  metadata:
    creationTimestamp: '2025-01-14T10:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: annex
    name: annex
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: annex
      uid: a5aae10b-c1a2-47f0-9e4d-35d26363348d
    resourceVersion: '10082240'
    uid: d3d42363-5d2f-42de-9753-ef757e1b96a1
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-01-14T10:00:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: annex
      cluster.x-k8s.io/control-plane: 'true'
      rke.cattle.io/etcd-role: 'true'
      rke.cattle.io/worker-role: 'true'
    name: custom-80e6f6c41094
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: annex
      uid: a5aae10b-c1a2-47f0-9e4d-35d26363348d
    resourceVersion: '3784835'
    uid: 96b6f871-9ab1-40f6-a858-d815aa382fd2
  spec:
    bootstrap:
      dataSecretName: custom-80e6f6c41094-machine-bootstrap
    clusterName: annex
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: CustomMachine
      name: custom-80e6f6c41094
      namespace: fleet-default
    providerID: rke2://custom-80e6f6c41094
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-01-14T10:00:42Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-14T10:00:42Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-01-14T10:00:42Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-01-14T10:01:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    - lastTransitionTime: '2025-01-14T10:00:42Z'
      status: 'True'
      type: PlanApplied
    - lastTransitionTime: '2025-01-14T10:05:30Z'
      message: 'waiting for probes: calico, kube-controller-manager'
      reason: Waiting
      status: Unknown
      type: Reconciled
    infrastructureReady: true
    phase: Provisioning
- apiVersion: rke.cattle.io/v1
  kind: CustomMachine
  metadata:
    creationTimestamp: '2025-01-14T10:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: annex
    name: custom-80e6f6c41094
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: custom-80e6f6c41094
      uid: 96b6f871-9ab1-40f6-a858-d815aa382fd2
    resourceVersion: '12998507'
    uid: 6c3f8e15-3cc9-4d7d-891f-dab852f3890a
  spec:
    providerID: rke2://custom-80e6f6c41094
  status:
    conditions:
    - lastUpdateTime: '2025-01-14T10:00:42Z'
      status: 'True'
      type: Ready
    ready: true
kind: List
