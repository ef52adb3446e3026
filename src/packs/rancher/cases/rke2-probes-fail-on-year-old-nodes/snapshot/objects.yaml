apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-20T14:00:00Z'
    generation: 1
    labels:
      app: rancher
    name: rancher
    namespace: cattle-system
    resourceVersion: '2155457'
    uid: d5f7650b-96ae-4319-9eef-8c1ee67b67f7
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
    - lastTransitionTime: '2024-07-20T15:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-07-20T14:00:00Z'
      message: ReplicaSet "rancher-4dlgp9nf6c" has successfully progressed.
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
    creationTimestamp: '2024-07-20T14:00:00Z'
    generation: 1
    name: rancher-4dlgp9nf6c
    namespace: cattle-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: rancher
      uid: d5f7650b-96ae-4319-9eef-8c1ee67b67f7
    resourceVersion: '3259097'
    uid: 5003eca1-19c2-41b1-86ec-6e96d3538c05
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rancher
        pod-template-hash: 4dlgp9nf6c
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-01-05T14:00:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '1138664'
    uid: 5a2ac814-3e50-45f2-9d33-7a9e9f5bd92a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-01-05T14:00:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-01-05T14:00:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-07-23T13:59:30Z'
      lastTransitionTime: '2024-01-05T14:00:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-07-20T14:00:00Z'
    labels:
      app: rancher
      pod-template-hash: 4dlgp9nf6c
    name: rancher-4dlgp9nf6c-g9vcs
    namespace: cattle-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: rancher-4dlgp9nf6c
      uid: 5003eca1-19c2-41b1-86ec-6e96d3538c05
    resourceVersion: '7626332'
    uid: 69ce50b7-c1a8-46a7-affa-aed4a503f04f
  spec:
    containers:
    - image: rancher/rancher:v2.8.5
      name: rancher
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-07-20T15:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-07-20T14:00:00Z'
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
          startedAt: '2024-07-20T14:43:12Z'
    phase: Running
    startTime: '2024-07-20T14:00:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-20T14:00:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: cattle-provisioning-capi-system
    resourceVersion: '10214980'
    uid: dbeeb971-31e7-46c8-a70c-dfd859cccf4b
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
    - lastTransitionTime: '2024-07-20T15:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-07-20T14:00:00Z'
      message: ReplicaSet "capi-controller-manager-dxqsxz8hfz" has successfully progressed.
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
    creationTimestamp: '2024-07-20T14:00:00Z'
    generation: 1
    name: capi-controller-manager-dxqsxz8hfz
    namespace: cattle-provisioning-capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: dbeeb971-31e7-46c8-a70c-dfd859cccf4b
    resourceVersion: '1462637'
    uid: 2367d2a6-1e1f-4409-9890-a5c61207c432
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: dxqsxz8hfz
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-07-20T14:00:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: dxqsxz8hfz
    name: capi-controller-manager-dxqsxz8hfz-dmz2r
    namespace: cattle-provisioning-capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-dxqsxz8hfz
      uid: 2367d2a6-1e1f-4409-9890-a5c61207c432
    resourceVersion: '1960804'
    uid: dc8519d6-6798-49a2-a470-4483bc713e53
  spec:
    containers:
    - image: rancher/mirrored-cluster-api-controller:v1.4.4
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-07-20T15:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-07-20T14:00:00Z'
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
          startedAt: '2024-07-20T14:43:12Z'
    phase: Running
    startTime: '2024-07-20T14:00:00Z'
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2023-06-17T14:00:00Z'
    finalizers:
    - wrangler.cattle.io/provisioning-cluster-remove
    - wrangler.cattle.io/rke-cluster-remove
    generation: 1
    name: depot
    namespace: fleet-default
    resourceVersion: '6578035'
    uid: 885ceecc-af98-4bf9-b02e-5046cfc57e98
  spec:
    kubernetesVersion: v1.28.9+rke2r1
    rkeConfig:
      upgradeStrategy:
        controlPlaneConcurrency: '1'
        workerConcurrency: '1'
  status:
    clusterName: c-m-sds6bvxx
    conditions:
    - lastUpdateTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Created
    - lastUpdateTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: RKECluster
    - lastUpdateTime: '2024-07-23T09:10:00Z'
      message: 'configuring bootstrap node(s) custom-1eec25f3e0fa: waiting for probes: kube-controller-manager, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Provisioned
    - lastUpdateTime: '2024-07-23T09:10:00Z'
      message: 'configuring bootstrap node(s) custom-1eec25f3e0fa: waiting for probes: kube-controller-manager, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Updated
    - lastUpdateTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Ready
    - lastUpdateTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Connected
    observedGeneration: 1
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2023-06-17T14:00:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: depot
    namespace: fleet-default
    ownerReferences:
    - apiVersion: provisioning.cattle.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: depot
      uid: 885ceecc-af98-4bf9-b02e-5046cfc57e98
    resourceVersion: '6578035'
    uid: 3537e1c3-184b-49b8-b961-1e1397629074
  spec:
    controlPlaneRef:
      apiVersion: rke.cattle.io/v1
      kind: RKEControlPlane
      name: depot
      namespace: fleet-default
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: RKECluster
      name: depot
      namespace: fleet-default
  status:
    conditions:
    - lastTransitionTime: '2024-07-23T09:10:00Z'
      message: 'configuring bootstrap node(s) custom-1eec25f3e0fa: waiting for probes: kube-controller-manager, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Ready
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-07-23T09:10:00Z'
      message: 'configuring bootstrap node(s) custom-1eec25f3e0fa: waiting for probes: kube-controller-manager, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: ControlPlaneReady
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata:
    creationTimestamp: '2023-06-17T14:00:00Z'
    finalizers:
    - wrangler.cattle.io/rke-control-plane-remove
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: depot
    name: depot
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: depot
      uid: 3537e1c3-184b-49b8-b961-1e1397629074
    resourceVersion: '12732064'
    uid: 90ffb322-f83e-4c00-ac91-5f0a4c411ed1
  spec:
    clusterName: depot
    kubernetesVersion: v1.28.9+rke2r1
  status:
    agentConnected: true
    conditions:
    - lastUpdateTime: '2024-07-23T09:10:00Z'
      message: 'configuring bootstrap node(s) custom-1eec25f3e0fa: waiting for probes: kube-controller-manager, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Provisioned
    - lastUpdateTime: '2024-07-23T09:10:00Z'
      message: 'configuring bootstrap node(s) custom-1eec25f3e0fa: waiting for probes: kube-controller-manager, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Ready
    - lastUpdateTime: '2024-07-23T09:10:00Z'
      message: 'configuring bootstrap node(s) custom-1eec25f3e0fa: waiting for probes: kube-controller-manager, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Reconciled
    initialized: true
    observedGeneration: 1
    ready: true
- apiVersion: rke.cattle.io/v1
  kind: RKECluster
  metadata:
    creationTimestamp: '2023-06-17T14:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: depot
    name: depot
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: depot
      uid: 3537e1c3-184b-49b8-b961-1e1397629074
    resourceVersion: '12668156'
    uid: e21aa587-0951-4e3e-8666-abb6db24d1c0
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2023-06-17T14:00:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: depot
      cluster.x-k8s.io/control-plane: 'true'
      rke.cattle.io/etcd-role: 'true'
      rke.cattle.io/worker-role: 'true'
    name: custom-1eec25f3e0fa
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: depot
      uid: 3537e1c3-184b-49b8-b961-1e1397629074
    resourceVersion: '5249862'
    uid: 73e44e87-aeae-4888-ade6-a20468e612be
  spec:
    bootstrap:
      dataSecretName: custom-1eec25f3e0fa-machine-bootstrap
    clusterName: depot
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: CustomMachine
      name: custom-1eec25f3e0fa
      namespace: fleet-default
    providerID: rke2://custom-1eec25f3e0fa
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: PlanApplied
    - lastTransitionTime: '2024-07-23T09:10:00Z'
      message: 'waiting for probes: kube-controller-manager, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Reconciled
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: depot-0
    phase: Running
- apiVersion: rke.cattle.io/v1
  kind: CustomMachine
  metadata:
    creationTimestamp: '2023-06-17T14:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: depot
    name: custom-1eec25f3e0fa
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: custom-1eec25f3e0fa
      uid: 73e44e87-aeae-4888-ade6-a20468e612be
    resourceVersion: '8724519'
    uid: fd82179e-02cf-451c-8830-1b58ca306a5a
  spec:
    providerID: rke2://custom-1eec25f3e0fa
  status:
    conditions:
    - lastUpdateTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2023-06-17T14:00:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: depot
      cluster.x-k8s.io/control-plane: 'true'
      rke.cattle.io/etcd-role: 'true'
      rke.cattle.io/worker-role: 'true'
    name: custom-956e95d41be8
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: depot
      uid: 3537e1c3-184b-49b8-b961-1e1397629074
    resourceVersion: '16201696'
    uid: 2e44cd4f-1f99-466f-b92a-63cacbef6252
  spec:
    bootstrap:
      dataSecretName: custom-956e95d41be8-machine-bootstrap
    clusterName: depot
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: CustomMachine
      name: custom-956e95d41be8
      namespace: fleet-default
    providerID: rke2://custom-956e95d41be8
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: PlanApplied
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Reconciled
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: depot-1
    phase: Running
- apiVersion: rke.cattle.io/v1
  kind: CustomMachine
  metadata:
    creationTimestamp: '2023-06-17T14:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: depot
    name: custom-956e95d41be8
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: custom-956e95d41be8
      uid: 2e44cd4f-1f99-466f-b92a-63cacbef6252
    resourceVersion: '12898363'
    uid: ba20ff0e-eb8e-46c4-a064-864bab6ae65d
  spec:
    providerID: rke2://custom-956e95d41be8
  status:
    conditions:
    - lastUpdateTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2023-06-17T14:00:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: depot
      cluster.x-k8s.io/control-plane: 'true'
      rke.cattle.io/etcd-role: 'true'
      rke.cattle.io/worker-role: 'true'
    name: custom-a82920e950c8
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: depot
      uid: 3537e1c3-184b-49b8-b961-1e1397629074
    resourceVersion: '6868865'
    uid: fc5c2d62-98e2-45b8-87be-29ed2badf7ad
  spec:
    bootstrap:
      dataSecretName: custom-a82920e950c8-machine-bootstrap
    clusterName: depot
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: CustomMachine
      name: custom-a82920e950c8
      namespace: fleet-default
    providerID: rke2://custom-a82920e950c8
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: PlanApplied
    - lastTransitionTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Reconciled
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: depot-2
    phase: Running
- apiVersion: rke.cattle.io/v1
  kind: CustomMachine
  metadata:
    creationTimestamp: '2023-06-17T14:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: depot
    name: custom-a82920e950c8
    namespace: fleet-default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: custom-a82920e950c8
      uid: fc5c2d62-98e2-45b8-87be-29ed2badf7ad
    resourceVersion: '2636144'
    uid: c4e5c8c8-b887-491c-b218-80e65d22863e
  spec:
    providerID: rke2://custom-a82920e950c8
  status:
    conditions:
    - lastUpdateTime: '2023-07-27T18:48:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: List
