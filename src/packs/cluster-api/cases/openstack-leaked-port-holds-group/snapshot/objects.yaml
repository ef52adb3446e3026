apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-06-20T08:50:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '11531011'
    uid: 8ca6a37d-478b-436a-b223-07a2a66a164f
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
    - lastTransitionTime: '2024-09-15T10:16:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-09-15T08:50:00Z'
      message: ReplicaSet "capi-controller-manager-r6n26xsl8s" has successfully progressed.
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
    creationTimestamp: '2024-09-15T08:50:00Z'
    generation: 1
    name: capi-controller-manager-r6n26xsl8s
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 8ca6a37d-478b-436a-b223-07a2a66a164f
    resourceVersion: '2268358'
    uid: a8c6bf8d-3897-4586-9b78-5ac0f756a9c6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
        pod-template-hash: r6n26xsl8s
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-03-02T08:50:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '16267238'
    uid: f071b914-eae1-4a61-9a9e-f73e943691fe
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-03-02T08:50:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-03-02T08:50:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-09-18T08:49:30Z'
      lastTransitionTime: '2024-03-02T08:50:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-09-15T08:50:00Z'
    labels:
      app: capi-controller-manager
      cluster.x-k8s.io/provider: cluster-api
      pod-template-hash: r6n26xsl8s
    name: capi-controller-manager-r6n26xsl8s-66khq
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-r6n26xsl8s
      uid: a8c6bf8d-3897-4586-9b78-5ac0f756a9c6
    resourceVersion: '15665791'
    uid: edf0588c-a013-4ab5-a740-df5f2ca5ca67
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-09-15T10:16:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-09-15T08:50:00Z'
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
          startedAt: '2024-09-15T09:33:12Z'
    phase: Running
    startTime: '2024-09-15T08:50:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-06-20T08:50:00Z'
    generation: 1
    labels:
      app: capo-controller-manager
      cluster.x-k8s.io/provider: infrastructure-openstack
    name: capo-controller-manager
    namespace: capo-system
    resourceVersion: '2000362'
    uid: 5016b9be-0c66-46b2-863c-f2ba91e33fad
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
    - lastTransitionTime: '2024-09-15T10:16:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-09-15T08:50:00Z'
      message: ReplicaSet "capo-controller-manager-47dtjk5cr4" has successfully progressed.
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
    creationTimestamp: '2024-09-15T08:50:00Z'
    generation: 1
    name: capo-controller-manager-47dtjk5cr4
    namespace: capo-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capo-controller-manager
      uid: 5016b9be-0c66-46b2-863c-f2ba91e33fad
    resourceVersion: '12161485'
    uid: 8b0a3dd3-d32c-4554-9374-40c56704dd5d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capo-controller-manager
        pod-template-hash: 47dtjk5cr4
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-09-15T08:50:00Z'
    labels:
      app: capo-controller-manager
      cluster.x-k8s.io/provider: infrastructure-openstack
      pod-template-hash: 47dtjk5cr4
    name: capo-controller-manager-47dtjk5cr4-hcc65
    namespace: capo-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capo-controller-manager-47dtjk5cr4
      uid: 8b0a3dd3-d32c-4554-9374-40c56704dd5d
    resourceVersion: '1808285'
    uid: 054000f9-9c8c-44f0-939c-e2837605df2e
  spec:
    containers:
    - image: registry.k8s.io/capi-openstack/capi-openstack-controller:v0.10.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-09-15T10:16:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-09-15T08:50:00Z'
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
          startedAt: '2024-09-15T09:33:12Z'
    phase: Running
    startTime: '2024-09-15T08:50:00Z'
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2024-09-18T04:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-09-18T05:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: shrike
    namespace: default
    resourceVersion: '6266287'
    uid: 14e84e73-c398-428b-9cca-f9316621d374
  spec:
    controlPlaneEndpoint:
      host: api.shrike.example
      port: 6443
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: shrike-cp
      namespace: default
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackCluster
      name: shrike
      namespace: default
  status:
    conditions:
    - lastTransitionTime: '2024-09-18T05:33:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2024-09-18T04:31:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2024-09-18T05:33:00Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2024-09-18T05:33:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: true
    observedGeneration: 1
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    creationTimestamp: '2024-09-18T04:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2024-09-18T05:33:00Z'
    finalizers:
    - openstackcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: shrike
    name: shrike
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: shrike
      uid: 14e84e73-c398-428b-9cca-f9316621d374
    resourceVersion: '2670252'
    uid: e023c6c3-15f4-4738-ad4a-619801e66763
  spec:
    controlPlaneEndpoint:
      host: api.shrike.example
      port: 6443
  status:
    controlPlaneSecurityGroup:
      id: 29a3d3cd-3530-47f8-aa2d-7a99d33b0a78
      name: k8s-cluster-default-shrike-secgroup-controlplane
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-06-20T08:50:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
    name: capi-kubeadm-bootstrap-controller-manager
    namespace: capi-kubeadm-bootstrap-system
    resourceVersion: '7348724'
    uid: 9d730c9f-2358-41ce-92e1-1a3e0fd91ddb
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
    - lastTransitionTime: '2024-09-15T10:16:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-09-15T08:50:00Z'
      message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-b6vbhnxwps" has successfully progressed.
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
    creationTimestamp: '2024-09-15T08:50:00Z'
    generation: 1
    name: capi-kubeadm-bootstrap-controller-manager-b6vbhnxwps
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: 9d730c9f-2358-41ce-92e1-1a3e0fd91ddb
    resourceVersion: '16411108'
    uid: 851ad368-16af-4e12-b18b-0f9b3743b1de
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-bootstrap-controller-manager
        pod-template-hash: b6vbhnxwps
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-09-15T08:50:00Z'
    labels:
      app: capi-kubeadm-bootstrap-controller-manager
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      pod-template-hash: b6vbhnxwps
    name: capi-kubeadm-bootstrap-controller-manager-b6vbhnxwps-lzqsb
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-bootstrap-controller-manager-b6vbhnxwps
      uid: 851ad368-16af-4e12-b18b-0f9b3743b1de
    resourceVersion: '15684160'
    uid: e959dd5d-1f6d-4586-ba5c-f44d1275f94f
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-bootstrap-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-09-15T10:16:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-09-15T08:50:00Z'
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
          startedAt: '2024-09-15T09:33:12Z'
    phase: Running
    startTime: '2024-09-15T08:50:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-06-20T08:50:00Z'
    generation: 1
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
    name: capi-kubeadm-control-plane-controller-manager
    namespace: capi-kubeadm-control-plane-system
    resourceVersion: '10868645'
    uid: fc993d5e-9dc9-4395-95d5-42bfef2b2187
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
    - lastTransitionTime: '2024-09-15T10:16:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-09-15T08:50:00Z'
      message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-sczjr9fmgg" has successfully progressed.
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
    creationTimestamp: '2024-09-15T08:50:00Z'
    generation: 1
    name: capi-kubeadm-control-plane-controller-manager-sczjr9fmgg
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-control-plane-controller-manager
      uid: fc993d5e-9dc9-4395-95d5-42bfef2b2187
    resourceVersion: '1055440'
    uid: 343f5759-8a71-4ac3-a6b8-f718f10eb00a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-kubeadm-control-plane-controller-manager
        pod-template-hash: sczjr9fmgg
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-09-15T08:50:00Z'
    labels:
      app: capi-kubeadm-control-plane-controller-manager
      cluster.x-k8s.io/provider: control-plane-kubeadm
      pod-template-hash: sczjr9fmgg
    name: capi-kubeadm-control-plane-controller-manager-sczjr9fmgg-gs8wh
    namespace: capi-kubeadm-control-plane-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-kubeadm-control-plane-controller-manager-sczjr9fmgg
      uid: 343f5759-8a71-4ac3-a6b8-f718f10eb00a
    resourceVersion: '9142764'
    uid: 11705add-dde2-4641-87ad-74b35659d5ff
  spec:
    containers:
    - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-09-15T10:16:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-09-15T08:50:00Z'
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
          startedAt: '2024-09-15T09:33:12Z'
    phase: Running
    startTime: '2024-09-15T08:50:00Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachineTemplate
  metadata:
    creationTimestamp: '2024-09-18T04:30:00Z'
    generation: 1
    name: shrike-nodes
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: shrike
      uid: 14e84e73-c398-428b-9cca-f9316621d374
    resourceVersion: '3765471'
    uid: 25da75d8-7485-47bd-b6f6-27e67ee92dd0
  spec:
    template:
      spec: {}
- apiVersion: v1
  count: 27
  firstTimestamp: '2024-09-18T05:34:00Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: OpenStackCluster
    name: shrike
    namespace: default
    uid: e023c6c3-15f4-4738-ad4a-619801e66763
  kind: Event
  lastTimestamp: '2024-09-18T08:45:00Z'
  message: 'Failed to delete security group k8s-cluster-default-shrike-secgroup-controlplane with id 29a3d3cd-3530-47f8-aa2d-7a99d33b0a78: Expected HTTP response code [202 204] when accessing [DELETE https://network.cloud.example:9696/v2.0/security-groups/29a3d3cd-3530-47f8-aa2d-7a99d33b0a78], but got 409 instead

    {"NeutronError": {"type": "SecurityGroupInUse", "message": "Security Group 29a3d3cd-3530-47f8-aa2d-7a99d33b0a78 in use.", "detail": ""}}'
  metadata:
    creationTimestamp: '2024-09-18T05:34:00Z'
    name: shrike.1829a3d3cd353097
    namespace: default
    resourceVersion: '7837315'
    uid: 52c37e70-0996-44ab-8ebc-ec84a01006fa
  reason: Faileddeletesecuritygroup
  source:
    component: openstack-controller
  type: Warning
kind: List
