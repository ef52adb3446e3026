apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-08-07T18:25:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '439841'
    uid: 905765dc-6e61-4984-8982-5c9fe2072b86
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
    - lastTransitionTime: '2024-11-02T19:51:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-02T18:25:00Z'
      message: ReplicaSet "capi-controller-manager-86zrwfxvq5" has successfully progressed.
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
    creationTimestamp: '2024-11-02T18:25:00Z'
    generation: 1
    name: capi-controller-manager-86zrwfxvq5
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 905765dc-6e61-4984-8982-5c9fe2072b86
    resourceVersion: '9499330'
    uid: fe872597-6a17-4421-aed1-2b69dfee2f66
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: 86zrwfxvq5
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-04-19T18:25:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '8348261'
    uid: 7514c958-0ccc-47fe-9d04-96f048723a24
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-04-19T18:25:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-04-19T18:25:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-11-05T18:24:30Z'
      lastTransitionTime: '2024-04-19T18:25:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-02T18:25:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: 86zrwfxvq5
    name: capi-controller-manager-86zrwfxvq5-sj4ft
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-86zrwfxvq5
      uid: fe872597-6a17-4421-aed1-2b69dfee2f66
    resourceVersion: '7098442'
    uid: b1f40ba6-2327-414b-af26-54dad58c7d63
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-11-02T19:51:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-02T18:25:00Z'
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
          startedAt: '2024-11-02T19:08:12Z'
    phase: Running
    startTime: '2024-11-02T18:25:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-08-07T18:25:00Z'
    generation: 1
    labels:
      app: caph-controller-manager
      cluster.x-k8s.io/provider: infrastructure-hetzner
    name: caph-controller-manager
    namespace: caph-system
    resourceVersion: '10612110'
    uid: bbd368e8-cdbb-4578-8bed-bcce78083492
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: caph-controller-manager
    template:
      metadata:
        labels:
          app: caph-controller-manager
          cluster.x-k8s.io/provider: infrastructure-hetzner
      spec:
        containers:
        - image: ghcr.io/syself/caph:v1.0.1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-11-02T19:51:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-02T18:25:00Z'
      message: ReplicaSet "caph-controller-manager-7hc4c6xw88" has successfully progressed.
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
    creationTimestamp: '2024-11-02T18:25:00Z'
    generation: 1
    name: caph-controller-manager-7hc4c6xw88
    namespace: caph-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: caph-controller-manager
      uid: bbd368e8-cdbb-4578-8bed-bcce78083492
    resourceVersion: '12359507'
    uid: 187dcf60-16b2-49f7-b72c-d38c4795b4c3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: caph-controller-manager
        pod-template-hash: 7hc4c6xw88
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-02T18:25:00Z'
    labels:
      app: caph-controller-manager
      cluster.x-k8s.io/provider: infrastructure-hetzner
      pod-template-hash: 7hc4c6xw88
    name: caph-controller-manager-7hc4c6xw88-q2v4p
    namespace: caph-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: caph-controller-manager-7hc4c6xw88
      uid: 187dcf60-16b2-49f7-b72c-d38c4795b4c3
    resourceVersion: '4749189'
    uid: 13ba28e7-5b28-4f9f-9a0d-35ce393fed54
  spec:
    containers:
    - image: ghcr.io/syself/caph:v1.0.1
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-11-02T19:51:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-02T18:25:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: ghcr.io/syself/caph:v1.0.1
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-11-02T19:08:12Z'
    phase: Running
    startTime: '2024-11-02T18:25:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-11-05T16:50:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: kestrel
    namespace: default
    resourceVersion: '12660584'
    uid: 373484dc-e9be-4f83-ae3a-cb76ec324f45
  spec:
    controlPlaneEndpoint:
      host: api.kestrel.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: kestrel-cp
      namespace: default
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HetznerCluster
      name: kestrel
      namespace: default
  status:
    conditions:
    - lastTransitionTime: '2024-11-05T16:57:00Z'
      message: Scaling up control plane to 3 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-05T16:59:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-11-05T16:57:00Z'
      message: Scaling up control plane to 3 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-11-05T16:59:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HetznerCluster
  metadata:
    creationTimestamp: '2024-11-05T16:50:00Z'
    finalizers:
    - hetznercluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
    name: kestrel
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: kestrel
      uid: 373484dc-e9be-4f83-ae3a-cb76ec324f45
    resourceVersion: '1232599'
    uid: efe5f261-6e65-4c7f-9e6a-5d99cf84fc51
  spec:
    controlPlaneEndpoint:
      host: api.kestrel.example
      port: 6443
  status:
    conditions:
    - lastTransitionTime: '2024-11-05T16:59:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-08-07T18:25:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '2979910'
    uid: 54e10035-569b-4b03-8909-eb28a528be74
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
    - lastTransitionTime: '2024-11-02T19:51:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-02T18:25:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-zscqdq6c8x" has successfully progressed.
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
    creationTimestamp: '2024-11-02T18:25:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-zscqdq6c8x
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 54e10035-569b-4b03-8909-eb28a528be74
    resourceVersion: '8789982'
    uid: c707aaf7-1b29-444d-bde6-a6f0b43644f2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: zscqdq6c8x
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-02T18:25:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: zscqdq6c8x
    name: capi-kubeadm-bootstrap-controller-manager-zscqdq6c8x-p2t6h
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-zscqdq6c8x
      uid: c707aaf7-1b29-444d-bde6-a6f0b43644f2
    resourceVersion: '6345375'
    uid: b2133920-f93f-41f1-9a01-e9da9b3b1494
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-11-02T19:51:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-02T18:25:00Z'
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
          startedAt: '2024-11-02T19:08:12Z'
    phase: Running
    startTime: '2024-11-02T18:25:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-08-07T18:25:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '13709430'
    uid: fef9330c-fd57-4c8f-8ef9-e351fa1f8b28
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
    - lastTransitionTime: '2024-11-02T19:51:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-02T18:25:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-grjnlzfz92" has successfully progressed.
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
    creationTimestamp: '2024-11-02T18:25:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-grjnlzfz92
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: fef9330c-fd57-4c8f-8ef9-e351fa1f8b28
    resourceVersion: '9168696'
    uid: 1333863f-f26c-46e7-a090-2b660cf61d33
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: grjnlzfz92
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-02T18:25:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: grjnlzfz92
    name: capi-kubeadm-control-plane-controller-manager-grjnlzfz92-9d2pm
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-grjnlzfz92
      uid: 1333863f-f26c-46e7-a090-2b660cf61d33
    resourceVersion: '8275337'
    uid: 72c44fbd-7000-42fb-96d0-054acabd365a
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-11-02T19:51:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-02T18:25:00Z'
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
          startedAt: '2024-11-02T19:08:12Z'
    phase: Running
    startTime: '2024-11-02T18:25:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HCloudMachineTemplate
  metadata:
    creationTimestamp: '2024-11-05T16:50:00Z'
    generation: 1
    name: kestrel-nodes
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: kestrel
      uid: 373484dc-e9be-4f83-ae3a-cb76ec324f45
    resourceVersion: '9140566'
    uid: 6d0f2131-394d-4c62-ae6a-ef950681d479
  spec:
    template:
      spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-11-05T16:50:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
    name: kestrel-cp
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: kestrel
      uid: 373484dc-e9be-4f83-ae3a-cb76ec324f45
    resourceVersion: '5155083'
    uid: 9be61a1f-897e-4569-a6b5-aec1f475f8f1
  spec:
    kubeadmConfigSpec:
      initConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
            cloud-provider: external
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
            cloud-provider: external
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: HCloudMachineTemplate
        name: kestrel-nodes
        namespace: default
    replicas: 3
    version: v1.30.6
  status:
    conditions:
    - lastTransitionTime: '2024-11-05T16:57:00Z'
      message: Scaling up control plane to 3 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-05T16:59:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-05T16:59:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-11-05T16:59:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-11-05T16:57:00Z'
      message: Scaling up control plane to 3 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    initialized: true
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
    creationTimestamp: '2024-11-05T16:54:45Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
      cluster.x-k8s.io/control-plane: ''
    name: kestrel-cp-7xq9m
    namespace: default
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: kestrel-cp
      uid: 9be61a1f-897e-4569-a6b5-aec1f475f8f1
    resourceVersion: '16332750'
    uid: be8586e5-8e42-4532-a7cf-ad9866ad76a6
  spec:
    bootstrap:
      dataSecretName: kestrel-cp-7xq9m
    clusterName: kestrel
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HCloudMachine
      name: kestrel-cp-7xq9m
      namespace: default
    providerID: hcloud://14541819
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-05T16:59:00Z'
      message: Waiting for a node with matching ProviderID to exist
      reason: NodeProvisioning
      severity: Warning
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HCloudMachine
  metadata:
    creationTimestamp: '2024-11-05T16:54:45Z'
    finalizers:
    - hcloudmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
    name: kestrel-cp-7xq9m
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kestrel-cp-7xq9m
      uid: be8586e5-8e42-4532-a7cf-ad9866ad76a6
    resourceVersion: '7108649'
    uid: e76e6e51-0317-4ccb-a7cf-6e216b7ba471
  spec:
    providerID: hcloud://14541819
  status:
    conditions:
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: Ready
    instanceState: running
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfigTemplate
  metadata:
    creationTimestamp: '2024-11-05T16:50:00Z'
    generation: 1
    name: kestrel-md-0
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: kestrel
      uid: 373484dc-e9be-4f83-ae3a-cb76ec324f45
    resourceVersion: '12596590'
    uid: 92619573-a127-4c0c-9126-6b1c7898adf3
  spec:
    template:
      spec: {}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2024-11-05T16:50:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
    name: kestrel-md-0
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: kestrel
      uid: 373484dc-e9be-4f83-ae3a-cb76ec324f45
    resourceVersion: '8819538'
    uid: 709ef953-a781-4b19-abdd-52f10bbdf9bc
  spec:
    clusterName: kestrel
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: kestrel
        cluster.x-k8s.io/deployment-name: kestrel-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: kestrel
          cluster.x-k8s.io/deployment-name: kestrel-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: kestrel-md-0
            namespace: default
        clusterName: kestrel
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: HCloudMachineTemplate
          name: kestrel-nodes
          namespace: default
        version: v1.30.6
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-05T16:51:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-05T16:51:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2024-11-05T16:50:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
      cluster.x-k8s.io/deployment-name: kestrel-md-0
    name: kestrel-md-0-97bp8
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: kestrel-md-0
      uid: 709ef953-a781-4b19-abdd-52f10bbdf9bc
    resourceVersion: '2709005'
    uid: e0edd144-f7ec-4777-b3ee-6f850395ad67
  spec:
    clusterName: kestrel
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: kestrel
        cluster.x-k8s.io/deployment-name: kestrel-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: kestrel
          cluster.x-k8s.io/deployment-name: kestrel-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: kestrel-md-0
            namespace: default
        clusterName: kestrel
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: HCloudMachineTemplate
          name: kestrel-nodes
          namespace: default
        version: v1.30.6
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2024-11-05T16:51:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-11-05T17:04:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-11-05T17:04:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-11-05T16:51:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    observedGeneration: 1
    readyReplicas: 0
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-05T16:54:45Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
      cluster.x-k8s.io/deployment-name: kestrel-md-0
      cluster.x-k8s.io/set-name: kestrel-md-0-97bp8
    name: kestrel-md-0-97bp8-hqfdc
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kestrel-md-0-97bp8
      uid: e0edd144-f7ec-4777-b3ee-6f850395ad67
    resourceVersion: '10837156'
    uid: 29c47ad5-4139-4c78-b2aa-93f90ddbd214
  spec:
    bootstrap:
      dataSecretName: kestrel-md-0-97bp8-hqfdc
    clusterName: kestrel
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HCloudMachine
      name: kestrel-md-0-97bp8-hqfdc
      namespace: default
    providerID: hcloud://458812
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-05T16:59:00Z'
      message: Waiting for a node with matching ProviderID to exist
      reason: NodeProvisioning
      severity: Warning
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HCloudMachine
  metadata:
    creationTimestamp: '2024-11-05T16:54:45Z'
    finalizers:
    - hcloudmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
    name: kestrel-md-0-97bp8-hqfdc
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kestrel-md-0-97bp8-hqfdc
      uid: 29c47ad5-4139-4c78-b2aa-93f90ddbd214
    resourceVersion: '4504636'
    uid: 1cc2e69f-18bb-4f72-b95a-e145f8f4e470
  spec:
    providerID: hcloud://458812
  status:
    conditions:
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: Ready
    instanceState: running
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-11-05T16:54:45Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
      cluster.x-k8s.io/deployment-name: kestrel-md-0
      cluster.x-k8s.io/set-name: kestrel-md-0-97bp8
    name: kestrel-md-0-97bp8-7gsdv
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kestrel-md-0-97bp8
      uid: e0edd144-f7ec-4777-b3ee-6f850395ad67
    resourceVersion: '1993814'
    uid: 5545dd5c-89e2-4743-83a0-c7e4767ffb65
  spec:
    bootstrap:
      dataSecretName: kestrel-md-0-97bp8-7gsdv
    clusterName: kestrel
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HCloudMachine
      name: kestrel-md-0-97bp8-7gsdv
      namespace: default
    providerID: hcloud://7356100
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-11-05T16:59:00Z'
      message: Waiting for a node with matching ProviderID to exist
      reason: NodeProvisioning
      severity: Warning
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HCloudMachine
  metadata:
    creationTimestamp: '2024-11-05T16:54:45Z'
    finalizers:
    - hcloudmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: kestrel
    name: kestrel-md-0-97bp8-7gsdv
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: kestrel-md-0-97bp8-7gsdv
      uid: 5545dd5c-89e2-4743-83a0-c7e4767ffb65
    resourceVersion: '4005785'
    uid: 67afb16e-8ade-447b-b553-90838bbda4cb
  spec:
    providerID: hcloud://7356100
  status:
    conditions:
    - lastTransitionTime: '2024-11-05T16:58:45Z'
      status: 'True'
      type: Ready
    instanceState: running
    ready: true
- apiVersion: v1
  count: 220
  firstTimestamp: '2024-11-05T17:30:00Z'
  involvedObject:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    name: kestrel-cp
    namespace: default
    uid: 9be61a1f-897e-4569-a6b5-aec1f475f8f1
  kind: Event
  lastTimestamp: '2024-11-05T18:24:42Z'
  message: 'Waiting for control plane to pass preflight checks to continue reconciliation: Machine kestrel-cp-7xq9m does not have a corresponding Node yet (Machine.status.nodeRef not set)'
  metadata:
    creationTimestamp: '2024-11-05T17:30:00Z'
    name: kestrel-cp.18bd91292fc6b615
    namespace: default
    resourceVersion: '12386142'
    uid: ec761871-5382-49b3-a343-6ac97d16d186
  reason: ControlPlaneUnhealthy
  source:
    component: kubeadmcontrolplane-controller
  type: Warning
kind: List
