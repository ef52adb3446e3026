apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-23T09:30:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '15478051'
    uid: 523689b8-0c9f-4805-bb29-ff92d8527bcb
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
    - lastTransitionTime: '2025-01-18T10:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-18T09:30:00Z'
      message: ReplicaSet "capi-controller-manager-lmltm5xjlm" has successfully progressed.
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
    creationTimestamp: '2025-01-18T09:30:00Z'
    generation: 1
    name: capi-controller-manager-lmltm5xjlm
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 523689b8-0c9f-4805-bb29-ff92d8527bcb
    resourceVersion: '484725'
    uid: 16764dbc-8bbf-45cf-b159-d58ddb48b95e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: lmltm5xjlm
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-07-05T09:30:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '11937872'
    uid: 1dd01c7a-e048-4c07-8cc0-3807dabd8a02
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-07-05T09:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-07-05T09:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-01-21T09:29:30Z'
      lastTransitionTime: '2024-07-05T09:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-18T09:30:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: lmltm5xjlm
    name: capi-controller-manager-lmltm5xjlm-vl6mm
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-lmltm5xjlm
      uid: 16764dbc-8bbf-45cf-b159-d58ddb48b95e
    resourceVersion: '11581226'
    uid: 5a478466-4a47-4019-b3e3-54a2d5dea464
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-18T10:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-18T09:30:00Z'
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
          startedAt: '2025-01-18T10:13:12Z'
    phase: Running
    startTime: '2025-01-18T09:30:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-23T09:30:00Z'
    generation: 1
    labels:
      app: capv-controller-manager
      cluster.x-k8s.io/provider: infrastructure-vsphere
    name: capv-controller-manager
    namespace: capv-system
    resourceVersion: '4037559'
    uid: 7a1009ec-7c8c-4118-8220-2cb760568e36
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capv-controller-manager
    template:
      metadata:
        labels:
          app: capv-controller-manager
          cluster.x-k8s.io/provider: infrastructure-vsphere
      spec:
        containers:
        - image: registry.k8s.io/cluster-api-vsphere/cluster-api-vsphere-controller:v1.12.0
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-01-18T10:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-18T09:30:00Z'
      message: ReplicaSet "capv-controller-manager-jl4rnjd4gs" has successfully progressed.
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
    creationTimestamp: '2025-01-18T09:30:00Z'
    generation: 1
    name: capv-controller-manager-jl4rnjd4gs
    namespace: capv-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capv-controller-manager
      uid: 7a1009ec-7c8c-4118-8220-2cb760568e36
    resourceVersion: '14818073'
    uid: 2da40fda-6864-4a36-b8b2-a06ff3ffc407
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capv-controller-manager
        pod-template-hash: jl4rnjd4gs
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-18T09:30:00Z'
    labels:
      app: capv-controller-manager
      cluster.x-k8s.io/provider: infrastructure-vsphere
      pod-template-hash: jl4rnjd4gs
    name: capv-controller-manager-jl4rnjd4gs-gmvrl
    namespace: capv-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capv-controller-manager-jl4rnjd4gs
      uid: 2da40fda-6864-4a36-b8b2-a06ff3ffc407
    resourceVersion: '2922425'
    uid: a20a7b72-0322-4c04-a15c-88ea12b2edb8
  spec:
    containers:
    - image: registry.k8s.io/cluster-api-vsphere/cluster-api-vsphere-controller:v1.12.0
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-18T10:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-18T09:30:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/cluster-api-vsphere/cluster-api-vsphere-controller:v1.12.0
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-01-18T10:13:12Z'
    phase: Running
    startTime: '2025-01-18T09:30:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-12-12T09:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: fulmar
    namespace: prod
    resourceVersion: '4220048'
    uid: e19e45f7-b246-4e91-a4d4-a84cac3e1763
  spec:
    controlPlaneEndpoint:
      host: api.fulmar.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: fulmar-cp
      namespace: prod
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereCluster
      name: fulmar
      namespace: prod
    topology:
      class: vsphere-ha
      controlPlane:
        replicas: 3
      version: v1.31.4
  status:
    conditions:
    - lastTransitionTime: '2025-01-21T09:06:00Z'
      message: Rolling 1 replicas with outdated spec (3 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-12-12T09:39:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2025-01-21T09:06:00Z'
      message: Rolling 1 replicas with outdated spec (3 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-12-12T09:39:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-01-21T09:06:00Z'
      message: MachineDeployment(s) fulmar-md-0 rollout and upgrade to version v1.31.4 on hold. Control plane is upgrading to version v1.31.4
      reason: MachineDeploymentsUpgradePending
      severity: Info
      status: 'False'
      type: TopologyReconciled
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereCluster
  metadata:
    creationTimestamp: '2024-12-12T09:30:00Z'
    finalizers:
    - vspherecluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
    name: fulmar
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: fulmar
      uid: e19e45f7-b246-4e91-a4d4-a84cac3e1763
    resourceVersion: '6019334'
    uid: 804a030e-2ead-4d38-9301-4a931e889bef
  spec:
    controlPlaneEndpoint:
      host: api.fulmar.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2024-12-12T09:39:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-23T09:30:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '11917011'
    uid: 3f49d80a-7278-4d7c-bc34-7a6302baa7b5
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
    - lastTransitionTime: '2025-01-18T10:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-18T09:30:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-lfsmd87bts" has successfully progressed.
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
    creationTimestamp: '2025-01-18T09:30:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-lfsmd87bts
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 3f49d80a-7278-4d7c-bc34-7a6302baa7b5
    resourceVersion: '6106141'
    uid: 049ad440-dba2-45a2-a1b2-5ddbb2f2d393
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: lfsmd87bts
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-18T09:30:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: lfsmd87bts
    name: capi-kubeadm-bootstrap-controller-manager-lfsmd87bts-kvknk
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-lfsmd87bts
      uid: 049ad440-dba2-45a2-a1b2-5ddbb2f2d393
    resourceVersion: '16762743'
    uid: 2002ad92-e834-429e-abc7-8b1887c872fd
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-18T10:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-18T09:30:00Z'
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
          startedAt: '2025-01-18T10:13:12Z'
    phase: Running
    startTime: '2025-01-18T09:30:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-10-23T09:30:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '5432905'
    uid: b3f6aff6-46bb-4a61-ac37-95edab04b4e6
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
    - lastTransitionTime: '2025-01-18T10:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-18T09:30:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-j28b8shll2" has successfully progressed.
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
    creationTimestamp: '2025-01-18T09:30:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-j28b8shll2
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: b3f6aff6-46bb-4a61-ac37-95edab04b4e6
    resourceVersion: '796740'
    uid: 2e3d87ff-556b-401d-bc0e-94e4958535d8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: j28b8shll2
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-01-18T09:30:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: j28b8shll2
    name: capi-kubeadm-control-plane-controller-manager-j28b8shll2-7cdmb
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-j28b8shll2
      uid: 2e3d87ff-556b-401d-bc0e-94e4958535d8
    resourceVersion: '15876080'
    uid: c9a32019-919c-43c8-824a-10e352661266
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-01-18T10:56:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-18T09:30:00Z'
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
          startedAt: '2025-01-18T10:13:12Z'
    phase: Running
    startTime: '2025-01-18T09:30:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachineTemplate
  metadata:
    creationTimestamp: '2024-12-12T09:30:00Z'
    generation: 1
    name: fulmar-nodes
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: fulmar
      uid: e19e45f7-b246-4e91-a4d4-a84cac3e1763
    resourceVersion: '10079281'
    uid: e61fe916-4eab-47c8-83aa-a32b210a8e54
  spec:
    template:
      spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-12-12T09:30:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
    name: fulmar-cp
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: fulmar
      uid: e19e45f7-b246-4e91-a4d4-a84cac3e1763
    resourceVersion: '14297193'
    uid: 9da05ad9-6c03-473c-84db-77f8a6f41503
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: VSphereMachineTemplate
        name: fulmar-nodes
        namespace: prod
    replicas: 3
    version: v1.31.4
  status:
    conditions:
    - lastTransitionTime: '2025-01-21T09:06:00Z'
      message: Rolling 1 replicas with outdated spec (3 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-12-12T09:39:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-12-12T09:39:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-12-12T09:39:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2024-12-12T09:39:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2024-12-12T09:39:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-12-12T09:39:00Z'
      status: 'True'
      type: Resized
    - lastTransitionTime: '2025-01-21T09:06:00Z'
      message: Rolling 1 replicas with outdated spec (3 replicas up to date)
      reason: RollingUpdateInProgress
      severity: Warning
      status: 'False'
      type: MachinesSpecUpToDate
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 3
    replicas: 4
    unavailableReplicas: 1
    updatedReplicas: 3
    version: v1.30.6
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-12-14T09:30:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
      cluster.x-k8s.io/control-plane: ''
    name: fulmar-cp-pz9f4
    namespace: prod
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: fulmar-cp
      uid: 9da05ad9-6c03-473c-84db-77f8a6f41503
    resourceVersion: '8240488'
    uid: 2f1eece9-1d2c-4e7a-8a08-1ee1d214ad89
  spec:
    bootstrap:
      dataSecretName: fulmar-cp-pz9f4
    clusterName: fulmar
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: fulmar-cp-pz9f4
      namespace: prod
    providerID: vsphere://18f09439-c031-4d10-942f-90ae71ab3617
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-12-14T09:34:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-12-14T09:34:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-12-14T09:34:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-12-14T09:34:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: fulmar-cp-pz9f4
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2024-12-14T09:30:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
    name: fulmar-cp-pz9f4
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fulmar-cp-pz9f4
      uid: 2f1eece9-1d2c-4e7a-8a08-1ee1d214ad89
    resourceVersion: '3250959'
    uid: 1bd0ab42-c200-4ddf-83a8-535262ce6268
  spec:
    providerID: vsphere://18f09439-c031-4d10-942f-90ae71ab3617
  status:
    conditions:
    - lastTransitionTime: '2024-12-14T09:34:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfigTemplate
  metadata:
    creationTimestamp: '2024-12-12T09:30:00Z'
    generation: 1
    name: fulmar-md-0
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: fulmar
      uid: e19e45f7-b246-4e91-a4d4-a84cac3e1763
    resourceVersion: '4476815'
    uid: 7cac3aef-596a-4373-af0e-1ca8b00cdcb0
  spec:
    template:
      spec: {}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2024-12-12T09:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
    name: fulmar-md-0
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: fulmar
      uid: e19e45f7-b246-4e91-a4d4-a84cac3e1763
    resourceVersion: '8135430'
    uid: 1ac163dd-3d63-46bb-a948-eedecb4cd0d5
  spec:
    clusterName: fulmar
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: fulmar
        cluster.x-k8s.io/deployment-name: fulmar-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: fulmar
          cluster.x-k8s.io/deployment-name: fulmar-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: fulmar-md-0
            namespace: prod
        clusterName: fulmar
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: VSphereMachineTemplate
          name: fulmar-nodes
          namespace: prod
        version: v1.30.6
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-12-12T09:44:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-12-12T09:44:00Z'
      status: 'True'
      type: Available
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    unavailableReplicas: 0
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2024-12-12T09:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
      cluster.x-k8s.io/deployment-name: fulmar-md-0
    name: fulmar-md-0-8hqps
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: fulmar-md-0
      uid: 1ac163dd-3d63-46bb-a948-eedecb4cd0d5
    resourceVersion: '10008158'
    uid: 707d0bb4-1d02-4848-9188-226c9f68020a
  spec:
    clusterName: fulmar
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: fulmar
        cluster.x-k8s.io/deployment-name: fulmar-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: fulmar
          cluster.x-k8s.io/deployment-name: fulmar-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: fulmar-md-0
            namespace: prod
        clusterName: fulmar
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: VSphereMachineTemplate
          name: fulmar-nodes
          namespace: prod
        version: v1.30.6
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-12-12T09:44:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-12-12T09:44:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-12-12T09:44:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-12-12T09:44:00Z'
      status: 'True'
      type: Resized
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-12-14T09:30:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
      cluster.x-k8s.io/deployment-name: fulmar-md-0
      cluster.x-k8s.io/set-name: fulmar-md-0-8hqps
    name: fulmar-md-0-8hqps-zc7mz
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: fulmar-md-0-8hqps
      uid: 707d0bb4-1d02-4848-9188-226c9f68020a
    resourceVersion: '11613222'
    uid: 0592a2b4-b076-442e-94f1-cd015c47ba61
  spec:
    bootstrap:
      dataSecretName: fulmar-md-0-8hqps-zc7mz
    clusterName: fulmar
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: fulmar-md-0-8hqps-zc7mz
      namespace: prod
    providerID: vsphere://3cd67bde-a8ec-4698-88af-467367d572c8
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-12-14T09:34:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-12-14T09:34:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-12-14T09:34:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-12-14T09:34:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: fulmar-md-0-8hqps-zc7mz
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2024-12-14T09:30:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
    name: fulmar-md-0-8hqps-zc7mz
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fulmar-md-0-8hqps-zc7mz
      uid: 0592a2b4-b076-442e-94f1-cd015c47ba61
    resourceVersion: '11849569'
    uid: 1e1ba2f0-1e70-4146-bf01-8cf753e4828b
  spec:
    providerID: vsphere://3cd67bde-a8ec-4698-88af-467367d572c8
  status:
    conditions:
    - lastTransitionTime: '2024-12-14T09:34:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: ClusterClass
  metadata:
    creationTimestamp: '2024-12-12T09:30:00Z'
    generation: 1
    name: vsphere-ha
    namespace: prod
    resourceVersion: '8826603'
    uid: 6e06905d-f7b2-4ac1-a444-f2a7cc789071
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-12-12T09:30:00Z'
      status: 'True'
      type: VariablesReconciled
    observedGeneration: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-01-21T09:06:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
      cluster.x-k8s.io/control-plane: ''
    name: fulmar-cp-7b726
    namespace: prod
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: fulmar-cp
      uid: 9da05ad9-6c03-473c-84db-77f8a6f41503
    resourceVersion: '15540524'
    uid: 3da729b5-ddb2-44ed-ae4c-efce00387be0
  spec:
    bootstrap:
      dataSecretName: fulmar-cp-7b726
    clusterName: fulmar
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: fulmar-cp-7b726
      namespace: prod
    providerID: vsphere://8ed72a7f-08af-41e9-80e5-b39ae2565d42
    version: v1.31.4
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-01-21T09:10:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-21T09:10:48Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-01-21T09:10:48Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-01-21T09:10:48Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: fulmar-cp-7b726
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2025-01-21T09:06:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
    name: fulmar-cp-7b726
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fulmar-cp-7b726
      uid: 3da729b5-ddb2-44ed-ae4c-efce00387be0
    resourceVersion: '1248802'
    uid: 8c6d8aa7-d300-4d71-8d17-4efe4160c79e
  spec:
    providerID: vsphere://8ed72a7f-08af-41e9-80e5-b39ae2565d42
  status:
    conditions:
    - lastTransitionTime: '2025-01-21T09:10:48Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-01-21T09:17:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
      cluster.x-k8s.io/control-plane: ''
    name: fulmar-cp-56mfl
    namespace: prod
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: fulmar-cp
      uid: 9da05ad9-6c03-473c-84db-77f8a6f41503
    resourceVersion: '1055284'
    uid: 67900dcd-f2d8-4ec8-adc0-12001457603d
  spec:
    bootstrap:
      dataSecretName: fulmar-cp-56mfl
    clusterName: fulmar
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: fulmar-cp-56mfl
      namespace: prod
    providerID: vsphere://f9081689-9ce9-4053-a373-503945191d03
    version: v1.31.4
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-01-21T09:19:36Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-01-21T09:19:36Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-01-21T09:19:36Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-01-21T09:19:36Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: fulmar-cp-56mfl
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2025-01-21T09:17:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
    name: fulmar-cp-56mfl
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fulmar-cp-56mfl
      uid: 67900dcd-f2d8-4ec8-adc0-12001457603d
    resourceVersion: '6057948'
    uid: 7e14b37c-a110-4f5c-acf8-38956ae0dd4c
  spec:
    providerID: vsphere://f9081689-9ce9-4053-a373-503945191d03
  status:
    conditions:
    - lastTransitionTime: '2025-01-21T09:19:36Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-01-21T09:27:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
      cluster.x-k8s.io/control-plane: ''
    name: fulmar-cp-c2gbz
    namespace: prod
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: fulmar-cp
      uid: 9da05ad9-6c03-473c-84db-77f8a6f41503
    resourceVersion: '9735750'
    uid: 6f405635-d7da-4004-aa1f-cdab1409a26b
  spec:
    bootstrap:
      dataSecretName: fulmar-cp-c2gbz
    clusterName: fulmar
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: fulmar-cp-c2gbz
      namespace: prod
    version: v1.31.4
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-01-21T09:29:00Z'
      message: 1 of 2 completed
      reason: WaitingForIPAllocation
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-01-21T09:28:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-01-21T09:29:00Z'
      reason: WaitingForIPAllocation
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2025-01-21T09:29:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    observedGeneration: 1
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2025-01-21T09:27:30Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fulmar
    name: fulmar-cp-c2gbz
    namespace: prod
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fulmar-cp-c2gbz
      uid: 6f405635-d7da-4004-aa1f-cdab1409a26b
    resourceVersion: '15709167'
    uid: 99fae035-13e8-4c23-a411-a56374db42e7
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-21T09:29:00Z'
      reason: WaitingForIPAllocation
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-01-21T09:29:00Z'
      reason: WaitingForIPAllocation
      severity: Info
      status: 'False'
      type: VMProvisioned
    ready: false
- apiVersion: v1
  count: 9
  firstTimestamp: '2025-01-21T09:27:36Z'
  involvedObject:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    name: fulmar-cp
    namespace: prod
    uid: 9da05ad9-6c03-473c-84db-77f8a6f41503
  kind: Event
  lastTimestamp: '2025-01-21T09:29:48Z'
  message: 'Waiting for control plane to pass preflight checks to continue reconciliation: Machine fulmar-cp-c2gbz does not have a corresponding Node yet (Machine.status.nodeRef not set)'
  metadata:
    creationTimestamp: '2025-01-21T09:27:36Z'
    name: fulmar-cp.189a97424f9bdf5f
    namespace: prod
    resourceVersion: '3598740'
    uid: f694009b-f8d2-4956-9894-cbba882e20f2
  reason: ControlPlaneUnhealthy
  source:
    component: kubeadmcontrolplane-controller
  type: Warning
kind: List
