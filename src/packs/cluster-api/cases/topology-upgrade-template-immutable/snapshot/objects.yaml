apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-05-14T16:10:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '2723670'
    uid: f0b60803-3a0c-43dc-913b-bcd7bdd1f05b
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
    - lastTransitionTime: '2026-08-09T17:36:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-08-09T16:10:00Z'
      message: ReplicaSet "capi-controller-manager-whs4h4lfzs" has successfully progressed.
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
    creationTimestamp: '2026-08-09T16:10:00Z'
    generation: 1
    name: capi-controller-manager-whs4h4lfzs
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: f0b60803-3a0c-43dc-913b-bcd7bdd1f05b
    resourceVersion: '6507707'
    uid: b4411683-1817-4e0b-826e-4ec60355885a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: whs4h4lfzs
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-01-24T16:10:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '14648281'
    uid: 58a02646-92c6-4e27-ab84-c80063c235f0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-01-24T16:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-01-24T16:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-08-12T16:09:30Z'
      lastTransitionTime: '2026-01-24T16:10:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-09T16:10:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: whs4h4lfzs
    name: capi-controller-manager-whs4h4lfzs-ctnqt
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-whs4h4lfzs
      uid: b4411683-1817-4e0b-826e-4ec60355885a
    resourceVersion: '13173080'
    uid: a5b79d62-4f95-4bcb-95c9-665d71aed2ad
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-08-09T17:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-09T16:10:00Z'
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
          startedAt: '2026-08-09T16:53:12Z'
    phase: Running
    startTime: '2026-08-09T16:10:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-05-14T16:10:00Z'
    generation: 1
    labels:
      app: capmox-controller-manager
      cluster.x-k8s.io/provider: infrastructure-proxmox
    name: capmox-controller-manager
    namespace: capmox-system
    resourceVersion: '8337271'
    uid: 2f51b5ec-4e11-4211-bc1f-145749c3c13f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capmox-controller-manager
    template:
      metadata:
        labels:
          app: capmox-controller-manager
          cluster.x-k8s.io/provider: infrastructure-proxmox
      spec:
        containers:
        - image: ghcr.io/ionos-cloud/cluster-api-provider-proxmox:v0.7.0
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-08-09T17:36:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-08-09T16:10:00Z'
      message: ReplicaSet "capmox-controller-manager-xflcnc9tz6" has successfully progressed.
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
    creationTimestamp: '2026-08-09T16:10:00Z'
    generation: 1
    name: capmox-controller-manager-xflcnc9tz6
    namespace: capmox-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capmox-controller-manager
      uid: 2f51b5ec-4e11-4211-bc1f-145749c3c13f
    resourceVersion: '5119685'
    uid: 316cd720-61a5-48bb-9fb0-3b9a4fcc9d29
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capmox-controller-manager
        pod-template-hash: xflcnc9tz6
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-09T16:10:00Z'
    labels:
      app: capmox-controller-manager
      cluster.x-k8s.io/provider: infrastructure-proxmox
      pod-template-hash: xflcnc9tz6
    name: capmox-controller-manager-xflcnc9tz6-fwdwr
    namespace: capmox-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capmox-controller-manager-xflcnc9tz6
      uid: 316cd720-61a5-48bb-9fb0-3b9a4fcc9d29
    resourceVersion: '12157154'
    uid: 0ef61f6b-c944-4135-806d-905e1aca5042
  spec:
    containers:
    - image: ghcr.io/ionos-cloud/cluster-api-provider-proxmox:v0.7.0
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-08-09T17:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-09T16:10:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: ghcr.io/ionos-cloud/cluster-api-provider-proxmox:v0.7.0
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-09T16:53:12Z'
    phase: Running
    startTime: '2026-08-09T16:10:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-07-03T16:10:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 4
    name: lapwing
    namespace: labs
    resourceVersion: '13999741'
    uid: d59dff88-70a8-4d5b-b5ce-0145e1de2a27
  spec:
    controlPlaneEndpoint:
      host: api.lapwing.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: lapwing-cp
      namespace: labs
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: ProxmoxCluster
      name: lapwing
      namespace: labs
    topology:
      class: pve-standard
      controlPlane:
        replicas: 3
      version: v1.35.0
      workers:
        machineDeployments:
        - class: worker
          name: md-0
          replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-08-12T13:50:00Z'
      message: 'error reconciling the Cluster topology: failed to create patch helper for ProxmoxMachineTemplate labs/lapwing-nodes: server side apply dry-run failed for modified object: admission webhook "validation.proxmoxmachinetemplate.infrastructure.cluster.x-k8s.io" denied the request: ProxmoxMachineTemplate.infrastructure.cluster.x-k8s.io "lapwing-nodes" is invalid: spec: Forbidden: ProxmoxMachineTemplate
        is immutable'
      reason: TopologyReconcileFailed
      severity: Error
      status: 'False'
      type: TopologyReconciled
    controlPlaneReady: true
    infrastructureReady: true
    observedGeneration: 4
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: ProxmoxCluster
  metadata:
    creationTimestamp: '2026-07-03T16:10:00Z'
    finalizers:
    - proxmoxcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
    name: lapwing
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: lapwing
      uid: d59dff88-70a8-4d5b-b5ce-0145e1de2a27
    resourceVersion: '16868'
    uid: 59ce7ed9-e379-452c-808c-d2c8adf9390d
  spec:
    controlPlaneEndpoint:
      host: api.lapwing.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-05-14T16:10:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '4823299'
    uid: 2f096937-685b-4c22-a08e-4a4f2adc18fe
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
    - lastTransitionTime: '2026-08-09T17:36:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-08-09T16:10:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-ng2vf5t7ld" has successfully progressed.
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
    creationTimestamp: '2026-08-09T16:10:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-ng2vf5t7ld
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 2f096937-685b-4c22-a08e-4a4f2adc18fe
    resourceVersion: '11193574'
    uid: 87daa355-3f67-4b35-9e1f-2e405db85527
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: ng2vf5t7ld
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-09T16:10:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: ng2vf5t7ld
    name: capi-kubeadm-bootstrap-controller-manager-ng2vf5t7ld-csmkt
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-ng2vf5t7ld
      uid: 87daa355-3f67-4b35-9e1f-2e405db85527
    resourceVersion: '6274745'
    uid: 56c41134-2a6f-4497-83cd-5aee3d66e5c4
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-08-09T17:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-09T16:10:00Z'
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
          startedAt: '2026-08-09T16:53:12Z'
    phase: Running
    startTime: '2026-08-09T16:10:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-05-14T16:10:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '16211720'
    uid: 320ffa6e-2068-4110-ae83-a990efc31f1d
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
    - lastTransitionTime: '2026-08-09T17:36:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-08-09T16:10:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-hh8wfvxq7j" has successfully progressed.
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
    creationTimestamp: '2026-08-09T16:10:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-hh8wfvxq7j
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: 320ffa6e-2068-4110-ae83-a990efc31f1d
    resourceVersion: '10341110'
    uid: 919c93c4-2c18-498a-b813-aa1bfd82d0ca
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: hh8wfvxq7j
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-09T16:10:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: hh8wfvxq7j
    name: capi-kubeadm-control-plane-controller-manager-hh8wfvxq7j-hczdd
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-hh8wfvxq7j
      uid: 919c93c4-2c18-498a-b813-aa1bfd82d0ca
    resourceVersion: '10192163'
    uid: 998c1353-8ce8-4a6a-9a89-ac94200ac9ef
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2026-08-09T17:36:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-08-09T16:10:00Z'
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
          startedAt: '2026-08-09T16:53:12Z'
    phase: Running
    startTime: '2026-08-09T16:10:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: ProxmoxMachineTemplate
  metadata:
    creationTimestamp: '2026-07-03T16:10:00Z'
    generation: 1
    name: lapwing-nodes
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: lapwing
      uid: d59dff88-70a8-4d5b-b5ce-0145e1de2a27
    resourceVersion: '7303818'
    uid: 64e74119-87fb-413c-9baa-39fe390af939
  spec:
    template:
      spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-07-03T16:10:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
    name: lapwing-cp
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: lapwing
      uid: d59dff88-70a8-4d5b-b5ce-0145e1de2a27
    resourceVersion: '6583852'
    uid: 539566e8-93c5-408a-896a-c06df33feeb5
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
        kind: ProxmoxMachineTemplate
        name: lapwing-nodes
        namespace: labs
    replicas: 3
    version: v1.34.0
  status:
    conditions:
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-07-03T16:19:00Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 3
    replicas: 3
    unavailableReplicas: 0
    updatedReplicas: 3
    version: v1.34.0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-05T16:10:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
      cluster.x-k8s.io/control-plane: ''
    name: lapwing-cp-cmws9
    namespace: labs
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: lapwing-cp
      uid: 539566e8-93c5-408a-896a-c06df33feeb5
    resourceVersion: '6211384'
    uid: 47b3be10-c2e4-48c8-9199-32788b05775a
  spec:
    bootstrap:
      dataSecretName: lapwing-cp-cmws9
    clusterName: lapwing
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: ProxmoxMachine
      name: lapwing-cp-cmws9
      namespace: labs
    providerID: proxmox://527d746b-3e9e-4210-963b-e5d765f6c00c
    version: v1.34.0
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: lapwing-cp-cmws9
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: ProxmoxMachine
  metadata:
    creationTimestamp: '2026-07-05T16:10:00Z'
    finalizers:
    - proxmoxmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
    name: lapwing-cp-cmws9
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: lapwing-cp-cmws9
      uid: 47b3be10-c2e4-48c8-9199-32788b05775a
    resourceVersion: '15959909'
    uid: 6f0cfeb7-9925-45b7-82a5-1ac38462698d
  spec:
    providerID: proxmox://527d746b-3e9e-4210-963b-e5d765f6c00c
  status:
    conditions:
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-05T16:10:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
      cluster.x-k8s.io/control-plane: ''
    name: lapwing-cp-8kssh
    namespace: labs
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: lapwing-cp
      uid: 539566e8-93c5-408a-896a-c06df33feeb5
    resourceVersion: '14546514'
    uid: df11daf6-4cfd-4233-a492-5a85289183f4
  spec:
    bootstrap:
      dataSecretName: lapwing-cp-8kssh
    clusterName: lapwing
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: ProxmoxMachine
      name: lapwing-cp-8kssh
      namespace: labs
    providerID: proxmox://171612b6-0cbf-47dc-9cd7-d0174f90fe0d
    version: v1.34.0
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: lapwing-cp-8kssh
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: ProxmoxMachine
  metadata:
    creationTimestamp: '2026-07-05T16:10:00Z'
    finalizers:
    - proxmoxmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
    name: lapwing-cp-8kssh
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: lapwing-cp-8kssh
      uid: df11daf6-4cfd-4233-a492-5a85289183f4
    resourceVersion: '10698533'
    uid: 055ea0ce-59a2-4610-94a6-ce9ac4fce5e6
  spec:
    providerID: proxmox://171612b6-0cbf-47dc-9cd7-d0174f90fe0d
  status:
    conditions:
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-05T16:10:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
      cluster.x-k8s.io/control-plane: ''
    name: lapwing-cp-nnv2d
    namespace: labs
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: lapwing-cp
      uid: 539566e8-93c5-408a-896a-c06df33feeb5
    resourceVersion: '5825866'
    uid: 1e5e8b80-95d7-4fd4-8863-3a22a1e7560d
  spec:
    bootstrap:
      dataSecretName: lapwing-cp-nnv2d
    clusterName: lapwing
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: ProxmoxMachine
      name: lapwing-cp-nnv2d
      namespace: labs
    providerID: proxmox://da4319cf-7b44-4a11-ba71-90d6910672ae
    version: v1.34.0
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: lapwing-cp-nnv2d
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: ProxmoxMachine
  metadata:
    creationTimestamp: '2026-07-05T16:10:00Z'
    finalizers:
    - proxmoxmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
    name: lapwing-cp-nnv2d
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: lapwing-cp-nnv2d
      uid: 1e5e8b80-95d7-4fd4-8863-3a22a1e7560d
    resourceVersion: '16166059'
    uid: 4d71ab09-8e18-4a58-a1b3-feec04efc93a
  spec:
    providerID: proxmox://da4319cf-7b44-4a11-ba71-90d6910672ae
  status:
    conditions:
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfigTemplate
  metadata:
    creationTimestamp: '2026-07-03T16:10:00Z'
    generation: 1
    name: lapwing-md-0
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: lapwing
      uid: d59dff88-70a8-4d5b-b5ce-0145e1de2a27
    resourceVersion: '8137001'
    uid: 8965f386-2461-44c7-909f-47c7f2793db9
  spec:
    template:
      spec: {}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-07-03T16:10:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
    name: lapwing-md-0
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: lapwing
      uid: d59dff88-70a8-4d5b-b5ce-0145e1de2a27
    resourceVersion: '816319'
    uid: 83d824b3-9234-49a2-8c4b-231278ce4bca
  spec:
    clusterName: lapwing
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: lapwing
        cluster.x-k8s.io/deployment-name: lapwing-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: lapwing
          cluster.x-k8s.io/deployment-name: lapwing-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: lapwing-md-0
            namespace: labs
        clusterName: lapwing
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: ProxmoxMachineTemplate
          name: lapwing-nodes
          namespace: labs
        version: v1.34.0
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-07-03T16:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-03T16:24:00Z'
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
    creationTimestamp: '2026-07-03T16:10:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
      cluster.x-k8s.io/deployment-name: lapwing-md-0
    name: lapwing-md-0-q54zs
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: lapwing-md-0
      uid: 83d824b3-9234-49a2-8c4b-231278ce4bca
    resourceVersion: '6142669'
    uid: c151f6fb-e73f-4f85-928a-a405d81d34a6
  spec:
    clusterName: lapwing
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: lapwing
        cluster.x-k8s.io/deployment-name: lapwing-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: lapwing
          cluster.x-k8s.io/deployment-name: lapwing-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: lapwing-md-0
            namespace: labs
        clusterName: lapwing
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: ProxmoxMachineTemplate
          name: lapwing-nodes
          namespace: labs
        version: v1.34.0
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-07-03T16:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-03T16:24:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2026-07-03T16:24:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-07-03T16:24:00Z'
      status: 'True'
      type: Resized
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-07-05T16:10:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
      cluster.x-k8s.io/deployment-name: lapwing-md-0
      cluster.x-k8s.io/set-name: lapwing-md-0-q54zs
    name: lapwing-md-0-q54zs-n6nvp
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: lapwing-md-0-q54zs
      uid: c151f6fb-e73f-4f85-928a-a405d81d34a6
    resourceVersion: '5018590'
    uid: f17608cd-c661-43be-83da-459b1b917e4d
  spec:
    bootstrap:
      dataSecretName: lapwing-md-0-q54zs-n6nvp
    clusterName: lapwing
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: ProxmoxMachine
      name: lapwing-md-0-q54zs-n6nvp
      namespace: labs
    providerID: proxmox://cdf7214b-b78b-427d-b4ba-91f9da5fff5d
    version: v1.34.0
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: lapwing-md-0-q54zs-n6nvp
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: ProxmoxMachine
  metadata:
    creationTimestamp: '2026-07-05T16:10:00Z'
    finalizers:
    - proxmoxmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lapwing
    name: lapwing-md-0-q54zs-n6nvp
    namespace: labs
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: lapwing-md-0-q54zs-n6nvp
      uid: f17608cd-c661-43be-83da-459b1b917e4d
    resourceVersion: '2412617'
    uid: b407b6d9-e9d2-4af5-81d6-b644f50bf9ed
  spec:
    providerID: proxmox://cdf7214b-b78b-427d-b4ba-91f9da5fff5d
  status:
    conditions:
    - lastTransitionTime: '2026-07-05T16:14:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: ClusterClass
  metadata:
    creationTimestamp: '2026-07-03T16:10:00Z'
    generation: 1
    name: pve-standard
    namespace: labs
    resourceVersion: '12666461'
    uid: 4ae05d18-4dfc-48a1-ad98-dad967be8623
  spec:
    workers:
      machineDeployments:
      - class: worker
  status:
    conditions:
    - lastTransitionTime: '2026-07-03T16:10:00Z'
      status: 'True'
      type: RefVersionsUpToDate
    - lastTransitionTime: '2026-07-03T16:10:00Z'
      status: 'True'
      type: VariablesReconciled
    observedGeneration: 1
kind: List
