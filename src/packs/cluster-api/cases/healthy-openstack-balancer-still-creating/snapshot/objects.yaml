apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-12-11T07:55:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '8375868'
    uid: ce79138f-8423-474e-ab13-c866c870f3fc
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
    - lastTransitionTime: '2025-03-08T09:21:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-08T07:55:00Z'
      message: ReplicaSet "capi-controller-manager-h85gngv7vb" has successfully progressed.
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
    creationTimestamp: '2025-03-08T07:55:00Z'
    generation: 1
    name: capi-controller-manager-h85gngv7vb
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: ce79138f-8423-474e-ab13-c866c870f3fc
    resourceVersion: '137448'
    uid: 234a9bc1-d37e-4b7f-8fed-e18ae2c7d37d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: h85gngv7vb
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-08-23T07:55:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '10698240'
    uid: eed80d73-e03d-442a-a309-7123b4544ff7
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-08-23T07:55:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-08-23T07:55:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-03-11T07:54:30Z'
      lastTransitionTime: '2024-08-23T07:55:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-03-08T07:55:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: h85gngv7vb
    name: capi-controller-manager-h85gngv7vb-76bzq
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-h85gngv7vb
      uid: 234a9bc1-d37e-4b7f-8fed-e18ae2c7d37d
    resourceVersion: '10117968'
    uid: d8272704-106b-4226-b378-68cc7bc5cc2e
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-03-08T09:21:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-08T07:55:00Z'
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
          startedAt: '2025-03-08T08:38:12Z'
    phase: Running
    startTime: '2025-03-08T07:55:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-12-11T07:55:00Z'
    generation: 1
    labels:
      app: capo-controller-manager
      cluster.x-k8s.io/provider: infrastructure-openstack
    name: capo-controller-manager
    namespace: capo-system
    resourceVersion: '735291'
    uid: bad44a62-eb16-49c9-b62a-20b8449f4621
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
    - lastTransitionTime: '2025-03-08T09:21:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-08T07:55:00Z'
      message: ReplicaSet "capo-controller-manager-gcz75qz6xh" has successfully progressed.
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
    creationTimestamp: '2025-03-08T07:55:00Z'
    generation: 1
    name: capo-controller-manager-gcz75qz6xh
    namespace: capo-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capo-controller-manager
      uid: bad44a62-eb16-49c9-b62a-20b8449f4621
    resourceVersion: '6795385'
    uid: f8b8b785-8df9-4f8f-b501-a4bf1f1f04c0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capo-controller-manager
        pod-template-hash: gcz75qz6xh
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-03-08T07:55:00Z'
    labels:
      app: capo-controller-manager
      cluster.x-k8s.io/provider: infrastructure-openstack
      pod-template-hash: gcz75qz6xh
    name: capo-controller-manager-gcz75qz6xh-xs8mm
    namespace: capo-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capo-controller-manager-gcz75qz6xh
      uid: f8b8b785-8df9-4f8f-b501-a4bf1f1f04c0
    resourceVersion: '10892450'
    uid: 3940769f-9c1c-4a87-85f1-ec3ca79803b7
  spec:
    containers:
    - image: registry.k8s.io/capi-openstack/capi-openstack-controller:v0.10.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-03-08T09:21:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-08T07:55:00Z'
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
          startedAt: '2025-03-08T08:38:12Z'
    phase: Running
    startTime: '2025-03-08T07:55:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2025-03-11T07:52:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: dipper
    namespace: tenants
    resourceVersion: '1389048'
    uid: 9ef44307-751a-4a4c-8cb6-7e8842564d80
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: dipper-cp
      namespace: tenants
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackCluster
      name: dipper
      namespace: tenants
  status:
    conditions:
    - lastTransitionTime: '2025-03-11T07:52:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-03-11T07:52:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2025-03-11T07:52:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2025-03-11T07:52:00Z'
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    creationTimestamp: '2025-03-11T07:52:00Z'
    finalizers:
    - openstackcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dipper
    name: dipper
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: dipper
      uid: 9ef44307-751a-4a4c-8cb6-7e8842564d80
    resourceVersion: '9656630'
    uid: ec384b0d-d01f-47e1-98cf-28a6be3720e6
  spec:
    apiServerLoadBalancer:
      enabled: true
  status:
    ready: false
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-12-11T07:55:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '6219264'
    uid: 734ccbe5-67a3-4287-b19b-42fe43d104f9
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
    - lastTransitionTime: '2025-03-08T09:21:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-08T07:55:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-rwppcsh5dl" has successfully progressed.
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
    creationTimestamp: '2025-03-08T07:55:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-rwppcsh5dl
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 734ccbe5-67a3-4287-b19b-42fe43d104f9
    resourceVersion: '8384401'
    uid: 53fc0464-9298-492c-9053-a40b6dad26b0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: rwppcsh5dl
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-03-08T07:55:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: rwppcsh5dl
    name: capi-kubeadm-bootstrap-controller-manager-rwppcsh5dl-whjd4
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-rwppcsh5dl
      uid: 53fc0464-9298-492c-9053-a40b6dad26b0
    resourceVersion: '2563888'
    uid: 0b814903-0b8e-48d3-b3df-0d46f6fda784
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-03-08T09:21:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-08T07:55:00Z'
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
          startedAt: '2025-03-08T08:38:12Z'
    phase: Running
    startTime: '2025-03-08T07:55:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-12-11T07:55:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '14561274'
    uid: 96fbbd60-0f60-4f52-91b2-4bde6520c586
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
    - lastTransitionTime: '2025-03-08T09:21:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-08T07:55:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-rkm9nqfsvh" has successfully progressed.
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
    creationTimestamp: '2025-03-08T07:55:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-rkm9nqfsvh
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: 96fbbd60-0f60-4f52-91b2-4bde6520c586
    resourceVersion: '11385090'
    uid: 44055236-d94d-4fd5-9ca4-cac109815006
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: rkm9nqfsvh
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-03-08T07:55:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: rkm9nqfsvh
    name: capi-kubeadm-control-plane-controller-manager-rkm9nqfsvh-smvsb
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-rkm9nqfsvh
      uid: 44055236-d94d-4fd5-9ca4-cac109815006
    resourceVersion: '2395545'
    uid: d84fd2ad-07f7-475d-b359-7fcf1015ddda
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-03-08T09:21:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-08T07:55:00Z'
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
          startedAt: '2025-03-08T08:38:12Z'
    phase: Running
    startTime: '2025-03-08T07:55:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachineTemplate
  metadata:
    creationTimestamp: '2025-03-11T07:52:00Z'
    generation: 1
    name: dipper-nodes
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dipper
      uid: 9ef44307-751a-4a4c-8cb6-7e8842564d80
    resourceVersion: '2828443'
    uid: 451ef968-5fe3-4751-b406-150fe8a66653
  spec:
    template:
      spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2025-03-11T07:52:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dipper
    name: dipper-cp
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: dipper
      uid: 9ef44307-751a-4a4c-8cb6-7e8842564d80
    resourceVersion: '3301610'
    uid: 67b5ac9d-5d25-46d9-8c1a-d67d766855ba
  spec:
    kubeadmConfigSpec: {}
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachineTemplate
        name: dipper-nodes
        namespace: tenants
    replicas: 3
    version: v1.30.6
  status: {}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfigTemplate
  metadata:
    creationTimestamp: '2025-03-11T07:52:00Z'
    generation: 1
    name: dipper-md-0
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dipper
      uid: 9ef44307-751a-4a4c-8cb6-7e8842564d80
    resourceVersion: '8920199'
    uid: eb30ce5c-a198-4812-b570-cc73212ad699
  spec:
    template:
      spec: {}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2025-03-11T07:52:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dipper
    name: dipper-md-0
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dipper
      uid: 9ef44307-751a-4a4c-8cb6-7e8842564d80
    resourceVersion: '7267560'
    uid: 99417269-9cac-4721-a5ca-cb96694d11a7
  spec:
    clusterName: dipper
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: dipper
        cluster.x-k8s.io/deployment-name: dipper-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: dipper
          cluster.x-k8s.io/deployment-name: dipper-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: dipper-md-0
            namespace: tenants
        clusterName: dipper
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: OpenStackMachineTemplate
          name: dipper-nodes
          namespace: tenants
        version: v1.30.6
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2025-03-11T07:52:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-03-11T07:52:00Z'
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
    creationTimestamp: '2025-03-11T07:52:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dipper
      cluster.x-k8s.io/deployment-name: dipper-md-0
    name: dipper-md-0-j2pcb
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: dipper-md-0
      uid: 99417269-9cac-4721-a5ca-cb96694d11a7
    resourceVersion: '4160837'
    uid: 9a926980-0085-41ad-a235-19fe7d82de95
  spec:
    clusterName: dipper
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: dipper
        cluster.x-k8s.io/deployment-name: dipper-md-0
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: dipper
          cluster.x-k8s.io/deployment-name: dipper-md-0
      spec:
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: dipper-md-0
            namespace: tenants
        clusterName: dipper
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: OpenStackMachineTemplate
          name: dipper-nodes
          namespace: tenants
        version: v1.30.6
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2025-03-11T07:52:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-03-11T07:52:55Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2025-03-11T07:52:55Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2025-03-11T07:52:00Z'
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
    creationTimestamp: '2025-03-11T07:52:10Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dipper
      cluster.x-k8s.io/deployment-name: dipper-md-0
      cluster.x-k8s.io/set-name: dipper-md-0-j2pcb
    name: dipper-md-0-j2pcb-b5f9p
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: dipper-md-0-j2pcb
      uid: 9a926980-0085-41ad-a235-19fe7d82de95
    resourceVersion: '8439597'
    uid: 058b3296-2944-4422-9b55-5451c0013b5e
  spec:
    bootstrap:
      dataSecretName: dipper-md-0-j2pcb-b5f9p
    clusterName: dipper
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: dipper-md-0-j2pcb-b5f9p
      namespace: tenants
    version: v1.30.6
  status:
    bootstrapReady: false
    conditions:
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      message: 1 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    observedGeneration: 1
    phase: Pending
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    creationTimestamp: '2025-03-11T07:52:10Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dipper
    name: dipper-md-0-j2pcb-b5f9p
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dipper-md-0-j2pcb-b5f9p
      uid: 058b3296-2944-4422-9b55-5451c0013b5e
    resourceVersion: '3789784'
    uid: 4718aae8-2ea0-4e92-8f38-0aebca4dba35
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: InstanceReady
    ready: false
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-03-11T07:52:10Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dipper
      cluster.x-k8s.io/deployment-name: dipper-md-0
      cluster.x-k8s.io/set-name: dipper-md-0-j2pcb
    name: dipper-md-0-j2pcb-nd9fm
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: dipper-md-0-j2pcb
      uid: 9a926980-0085-41ad-a235-19fe7d82de95
    resourceVersion: '3747475'
    uid: 6c600957-2560-4a1e-b97b-e9933266f752
  spec:
    bootstrap:
      dataSecretName: dipper-md-0-j2pcb-nd9fm
    clusterName: dipper
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: dipper-md-0-j2pcb-nd9fm
      namespace: tenants
    version: v1.30.6
  status:
    bootstrapReady: false
    conditions:
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      message: 1 of 2 completed
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: BootstrapReady
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    observedGeneration: 1
    phase: Pending
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    creationTimestamp: '2025-03-11T07:52:10Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dipper
    name: dipper-md-0-j2pcb-nd9fm
    namespace: tenants
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dipper-md-0-j2pcb-nd9fm
      uid: 6c600957-2560-4a1e-b97b-e9933266f752
    resourceVersion: '9129593'
    uid: e15cd489-522c-47e4-ada1-9564cfbe0c02
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-03-11T07:52:12Z'
      reason: WaitingForClusterInfrastructure
      severity: Info
      status: 'False'
      type: InstanceReady
    ready: false
kind: List
