apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-23T13:00:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '10025002'
    uid: b737957a-26b6-4a73-96d4-8f50ec03f962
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
    - lastTransitionTime: '2024-10-18T14:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-18T13:00:00Z'
      message: ReplicaSet "capi-controller-manager-lq2j52vlss" has successfully progressed.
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
    creationTimestamp: '2024-10-18T13:00:00Z'
    generation: 1
    name: capi-controller-manager-lq2j52vlss
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: b737957a-26b6-4a73-96d4-8f50ec03f962
    resourceVersion: '3947501'
    uid: 3956fc1b-3eee-41d1-b24d-e962e7aeceff
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: lq2j52vlss
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-04-04T13:00:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '3911801'
    uid: f782baf2-90ec-468a-83cd-6522aeb8b8cd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-04-04T13:00:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-04-04T13:00:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-10-21T12:59:30Z'
      lastTransitionTime: '2024-04-04T13:00:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-18T13:00:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: lq2j52vlss
    name: capi-controller-manager-lq2j52vlss-cgftt
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-lq2j52vlss
      uid: 3956fc1b-3eee-41d1-b24d-e962e7aeceff
    resourceVersion: '8643336'
    uid: 5078ea32-f09b-4c10-80ec-4ae533d3d6d3
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-10-18T14:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-18T13:00:00Z'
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
          startedAt: '2024-10-18T13:43:12Z'
    phase: Running
    startTime: '2024-10-18T13:00:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-23T13:00:00Z'
    generation: 1
    labels:
      app: capo-controller-manager
      cluster.x-k8s.io/provider: infrastructure-openstack
    name: capo-controller-manager
    namespace: capo-system
    resourceVersion: '14620716'
    uid: cdc60839-64e6-454d-88f1-db4fe1b1f7af
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capo-controller-manager
    template:
      metadata:
        labels:
          app: capo-controller-manager
          cluster.x-k8s.io/provider: infrastructure-openstack
      spec:
        containers:
        - image: registry.k8s.io/capi-openstack/capi-openstack-controller:v0.10.5
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-18T14:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-18T13:00:00Z'
      message: ReplicaSet "capo-controller-manager-rsvlj7znt8" has successfully progressed.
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
    creationTimestamp: '2024-10-18T13:00:00Z'
    generation: 1
    name: capo-controller-manager-rsvlj7znt8
    namespace: capo-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capo-controller-manager
      uid: cdc60839-64e6-454d-88f1-db4fe1b1f7af
    resourceVersion: '1418121'
    uid: a0361e7f-1bf9-4e5a-b97c-cb397b359da8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capo-controller-manager
        pod-template-hash: rsvlj7znt8
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-18T13:00:00Z'
    labels:
      app: capo-controller-manager
      cluster.x-k8s.io/provider: infrastructure-openstack
      pod-template-hash: rsvlj7znt8
    name: capo-controller-manager-rsvlj7znt8-q64g7
    namespace: capo-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capo-controller-manager-rsvlj7znt8
      uid: a0361e7f-1bf9-4e5a-b97c-cb397b359da8
    resourceVersion: '404196'
    uid: b5f6fb66-fb88-43e1-9a47-4f2d4a1a9915
  spec:
    containers:
    - image: registry.k8s.io/capi-openstack/capi-openstack-controller:v0.10.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-10-18T14:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-18T13:00:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/capi-openstack/capi-openstack-controller:v0.10.5
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-10-18T13:43:12Z'
    phase: Running
    startTime: '2024-10-18T13:00:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-10-21T07:50:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: tarn
    namespace: tenants
    resourceVersion: '396738'
    uid: 9e1434af-e56c-49c6-837d-2b76128a467a
  spec:
    controlPlaneEndpoint:
      host: api.tarn.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: tarn-cp
      namespace: tenants
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackCluster
      name: tarn
      namespace: tenants
  status:
    conditions:
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    failureMessage: 'Failure detected from referenced resource infrastructure.cluster.x-k8s.io/v1beta1, Kind=OpenStackCluster with name "tarn": failed to reconcile load balancer: load balancer "3eb22a22-1fbf-4cd1-babe-5f1d85d87d5c" is not in expected state ACTIVE, current state is PENDING_UPDATE'
    failureReason: UpdateError
    infrastructureReady: true
    observedGeneration: 1
    phase: Failed
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    creationTimestamp: '2024-10-21T07:50:00Z'
    finalizers:
    - openstackcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
    name: tarn
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: tarn
      uid: 9e1434af-e56c-49c6-837d-2b76128a467a
    resourceVersion: '14205453'
    uid: 74cd1cba-2774-4f80-99ef-81ea83aea836
  spec:
    controlPlaneEndpoint:
      host: api.tarn.example
      port: 6443
  status:
    apiServerLoadBalancer:
      id: 3eb22a22-1fbf-4cd1-babe-5f1d85d87d5c
      ip: 198.51.100.24
      name: k8s-clusterapi-cluster-tenants-tarn-kubeapi
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-23T13:00:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '14146004'
    uid: e73218fa-016d-4a87-bd49-478fbf75050d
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
    - lastTransitionTime: '2024-10-18T14:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-18T13:00:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-kxhqv4ckpq" has successfully progressed.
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
    creationTimestamp: '2024-10-18T13:00:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-kxhqv4ckpq
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: e73218fa-016d-4a87-bd49-478fbf75050d
    resourceVersion: '15604061'
    uid: cf6d50db-675f-45a6-a7c3-57449663b7a8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: kxhqv4ckpq
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-18T13:00:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: kxhqv4ckpq
    name: capi-kubeadm-bootstrap-controller-manager-kxhqv4ckpq-j9c9h
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-kxhqv4ckpq
      uid: cf6d50db-675f-45a6-a7c3-57449663b7a8
    resourceVersion: '8464669'
    uid: 173dbd14-1c1b-481c-a8cb-923123a6e9ea
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-10-18T14:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-18T13:00:00Z'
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
          startedAt: '2024-10-18T13:43:12Z'
    phase: Running
    startTime: '2024-10-18T13:00:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-07-23T13:00:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '16047022'
    uid: ad0d46d4-a679-439c-bed6-98aa07c0bd56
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
    - lastTransitionTime: '2024-10-18T14:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-18T13:00:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-4blbgftmtw" has successfully progressed.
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
    creationTimestamp: '2024-10-18T13:00:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-4blbgftmtw
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: ad0d46d4-a679-439c-bed6-98aa07c0bd56
    resourceVersion: '5211519'
    uid: aed24fbe-3969-4e08-9fd5-ccc40994997f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: 4blbgftmtw
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-10-18T13:00:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: 4blbgftmtw
    name: capi-kubeadm-control-plane-controller-manager-4blbgftmtw-tbdqz
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-4blbgftmtw
      uid: aed24fbe-3969-4e08-9fd5-ccc40994997f
    resourceVersion: '5748440'
    uid: d8986474-a03b-4c44-a0dc-500548372686
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-10-18T14:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-18T13:00:00Z'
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
          startedAt: '2024-10-18T13:43:12Z'
    phase: Running
    startTime: '2024-10-18T13:00:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachineTemplate
  metadata:
    creationTimestamp: '2024-10-21T07:50:00Z'
    generation: 1
    name: tarn-nodes
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: tarn
      uid: 9e1434af-e56c-49c6-837d-2b76128a467a
    resourceVersion: '10005235'
    uid: c4dcdd0c-dcd9-4158-b13c-bf20870e9f71
  spec:
    template:
      spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2024-10-21T07:50:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
    name: tarn-cp
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: tarn
      uid: 9e1434af-e56c-49c6-837d-2b76128a467a
    resourceVersion: '3528979'
    uid: c106326e-d5c2-4e75-87b9-c037c88fe6b8
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachineTemplate
        name: tarn-nodes
        namespace: tenants
    replicas: 3
    version: v1.30.6
  status:
    conditions:
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: ControlPlaneComponentsHealthy
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-10-21T07:59:00Z'
      status: 'True'
      type: Resized
    initialized: true
    observedGeneration: 1
    ready: true
    readyReplicas: 3
    replicas: 3
    unavailableReplicas: 0
    updatedReplicas: 3
    version: v1.30.6
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-21T08:05:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
      cluster.x-k8s.io/control-plane: ''
    name: tarn-cp-nlzwz
    namespace: tenants
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: tarn-cp
      uid: c106326e-d5c2-4e75-87b9-c037c88fe6b8
    resourceVersion: '1249690'
    uid: e511e3aa-ecb1-4dc4-ab1f-38baba7ec6e3
  spec:
    bootstrap:
      dataSecretName: tarn-cp-nlzwz
    clusterName: tarn
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: tarn-cp-nlzwz
      namespace: tenants
    providerID: openstack://b32cac93-1468-452c-a010-4dcc480d8d14
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: tarn-cp-nlzwz
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    creationTimestamp: '2024-10-21T08:05:30Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
    name: tarn-cp-nlzwz
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: tarn-cp-nlzwz
      uid: e511e3aa-ecb1-4dc4-ab1f-38baba7ec6e3
    resourceVersion: '12700719'
    uid: bec145de-ae69-4cce-909a-754f34dde423
  spec:
    providerID: openstack://b32cac93-1468-452c-a010-4dcc480d8d14
  status:
    conditions:
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-21T08:05:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
      cluster.x-k8s.io/control-plane: ''
    name: tarn-cp-c9kfg
    namespace: tenants
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: tarn-cp
      uid: c106326e-d5c2-4e75-87b9-c037c88fe6b8
    resourceVersion: '15967998'
    uid: d5942fd7-739c-4ec3-bef5-1781eb1d0735
  spec:
    bootstrap:
      dataSecretName: tarn-cp-c9kfg
    clusterName: tarn
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: tarn-cp-c9kfg
      namespace: tenants
    providerID: openstack://f0f0bee6-7914-4788-affc-741517d4fda9
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: tarn-cp-c9kfg
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    creationTimestamp: '2024-10-21T08:05:30Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
    name: tarn-cp-c9kfg
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: tarn-cp-c9kfg
      uid: d5942fd7-739c-4ec3-bef5-1781eb1d0735
    resourceVersion: '4282988'
    uid: cd6fca46-6012-44d9-8a12-bc19226c1912
  spec:
    providerID: openstack://f0f0bee6-7914-4788-affc-741517d4fda9
  status:
    conditions:
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-21T08:05:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
      cluster.x-k8s.io/control-plane: ''
    name: tarn-cp-4rxth
    namespace: tenants
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: tarn-cp
      uid: c106326e-d5c2-4e75-87b9-c037c88fe6b8
    resourceVersion: '16595517'
    uid: 2809b443-db5d-46bb-9f31-ee704f978e8a
  spec:
    bootstrap:
      dataSecretName: tarn-cp-4rxth
    clusterName: tarn
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: tarn-cp-4rxth
      namespace: tenants
    providerID: openstack://c98d1a20-1baf-49a9-9488-8d34a76c786c
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: tarn-cp-4rxth
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    creationTimestamp: '2024-10-21T08:05:30Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
    name: tarn-cp-4rxth
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: tarn-cp-4rxth
      uid: 2809b443-db5d-46bb-9f31-ee704f978e8a
    resourceVersion: '9984180'
    uid: 1b8a3de2-e91a-4cfa-8036-cbe3f42cb084
  spec:
    providerID: openstack://c98d1a20-1baf-49a9-9488-8d34a76c786c
  status:
    conditions:
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfigTemplate
  metadata:
    creationTimestamp: '2024-10-21T07:50:00Z'
    generation: 1
    name: tarn-md-0
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: tarn
      uid: 9e1434af-e56c-49c6-837d-2b76128a467a
    resourceVersion: '13141262'
    uid: 5c2fd573-6c08-43a8-8657-8c5748ccbc8f
  spec:
    template:
      spec: {}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2024-10-21T07:50:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
    name: tarn-md-0
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: tarn
      uid: 9e1434af-e56c-49c6-837d-2b76128a467a
    resourceVersion: '13351615'
    uid: 62434bd4-62a6-4750-8f95-52338d20590d
  spec:
    clusterName: tarn
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: tarn
        cluster.x-k8s.io/deployment-name: tarn-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: tarn
          cluster.x-k8s.io/deployment-name: tarn-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: tarn-md-0
            namespace: tenants
        clusterName: tarn
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: OpenStackMachineTemplate
          name: tarn-nodes
          namespace: tenants
        version: v1.30.6
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-21T08:04:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-21T08:04:00Z'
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
    creationTimestamp: '2024-10-21T07:50:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
      cluster.x-k8s.io/deployment-name: tarn-md-0
    name: tarn-md-0-zlmhq
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: tarn-md-0
      uid: 62434bd4-62a6-4750-8f95-52338d20590d
    resourceVersion: '112436'
    uid: a6dab09a-3f4f-4afc-bbd8-1b847601cb8c
  spec:
    clusterName: tarn
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: tarn
        cluster.x-k8s.io/deployment-name: tarn-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: tarn
          cluster.x-k8s.io/deployment-name: tarn-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: tarn-md-0
            namespace: tenants
        clusterName: tarn
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: OpenStackMachineTemplate
          name: tarn-nodes
          namespace: tenants
        version: v1.30.6
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-10-21T08:04:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-21T08:04:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2024-10-21T08:04:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2024-10-21T08:04:00Z'
      status: 'True'
      type: Resized
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2024-10-21T08:05:30Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
      cluster.x-k8s.io/deployment-name: tarn-md-0
      cluster.x-k8s.io/set-name: tarn-md-0-zlmhq
    name: tarn-md-0-zlmhq-pfjv9
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: tarn-md-0-zlmhq
      uid: a6dab09a-3f4f-4afc-bbd8-1b847601cb8c
    resourceVersion: '5338518'
    uid: b743f450-cbc8-4f20-9524-3f1a44ab924b
  spec:
    bootstrap:
      dataSecretName: tarn-md-0-zlmhq-pfjv9
    clusterName: tarn
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: tarn-md-0-zlmhq-pfjv9
      namespace: tenants
    providerID: openstack://5181a9ae-22cc-49db-94af-0f2ee7d8e9f7
    version: v1.30.6
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: tarn-md-0-zlmhq-pfjv9
    observedGeneration: 1
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    creationTimestamp: '2024-10-21T08:05:30Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tarn
    name: tarn-md-0-zlmhq-pfjv9
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: tarn-md-0-zlmhq-pfjv9
      uid: b743f450-cbc8-4f20-9524-3f1a44ab924b
    resourceVersion: '10076075'
    uid: 6d4c4523-5640-4ef1-9499-ccfbfc0c1c31
  spec:
    providerID: openstack://5181a9ae-22cc-49db-94af-0f2ee7d8e9f7
  status:
    conditions:
    - lastTransitionTime: '2024-10-21T08:09:30Z'
      status: 'True'
      type: Ready
    ready: true
kind: List
