apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: heron
    namespace: k
    uid: 75644d4f-6776-54ff-82a6-def9772863a9
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: heron-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackCluster
      name: heron
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - openstackcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: heron
    name: heron
    namespace: k
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: heron
      uid: 75644d4f-6776-54ff-82a6-def9772863a9
    uid: a471de9a-239a-58fd-a04f-3ca9adde00ca
  spec: {}
  status:
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: heron
    name: heron-cp
    namespace: k
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: heron
      uid: 75644d4f-6776-54ff-82a6-def9772863a9
    uid: 06e83553-fe55-5932-8a50-1f510248a19c
  spec:
    replicas: 1
    version: v1.32.3
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Available
    initialized: true
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: heron
    name: heron-md-0
    namespace: k
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: heron
      uid: 75644d4f-6776-54ff-82a6-def9772863a9
    uid: b595a040-9f8f-5b37-afdf-211200e1b681
  spec:
    clusterName: heron
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    phase: ScalingUp
    readyReplicas: 1
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: heron
    name: heron-md-0-p89zh
    namespace: k
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: heron-md-0
      uid: b595a040-9f8f-5b37-afdf-211200e1b681
    uid: 37e62c9f-ad94-5889-b485-befea0748ade
  spec:
    clusterName: heron
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T13:15:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: heron
    name: heron-md-0-p89zh-9gqck
    namespace: k
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: heron-md-0-p89zh
      uid: 37e62c9f-ad94-5889-b485-befea0748ade
    uid: 0d9c9739-7de6-5848-86e6-d1e95a973365
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: heron-md-0-p89zh-9gqck
      dataSecretName: heron-md-0-p89zh-9gqck
    clusterName: heron
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: heron-md-0-p89zh-9gqck
    providerID: cloud:///heron-md-0-p89zh-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T13:17:00Z'
      reason: NodeProvisioning
      severity: Warning
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    creationTimestamp: '2026-04-21T13:15:00Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: heron
    name: heron-md-0-p89zh-9gqck
    namespace: k
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: heron-md-0-p89zh-9gqck
      uid: 0d9c9739-7de6-5848-86e6-d1e95a973365
    uid: aa3d04fd-a664-5caf-930c-adbea1b98ee9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:17:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T13:15:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: heron
    name: heron-md-0-p89zh-9gqck
    namespace: k
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: heron-md-0-p89zh-9gqck
      uid: 0d9c9739-7de6-5848-86e6-d1e95a973365
    uid: 7512ded6-197e-514c-ab70-342e53ea18db
  spec: {}
  status:
    ready: true
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-04-21T13:20:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: heron-md-0-p89zh-9gqck
    uid: e50a5d1d-6ed6-517e-a093-3e399f32b023
  spec:
    taints:
    - effect: NoSchedule
      key: node.cloudprovider.kubernetes.io/uninitialized
      value: 'true'
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: openstack-cloud-controller-manager
    name: openstack-cloud-controller-manager
    namespace: kube-system
    uid: fe12736b-4a57-5ddb-bf4d-114eda99a898
  spec:
    selector:
      matchLabels:
        app: openstack-cloud-controller-manager
    template:
      metadata:
        labels:
          app: openstack-cloud-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    currentNumberScheduled: 1
    desiredNumberScheduled: 1
    numberAvailable: 0
    numberMisscheduled: 0
    numberReady: 0
    observedGeneration: 1
    updatedNumberScheduled: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T11:10:00Z'
    generation: 1
    labels:
      app: openstack-cloud-controller-manager
    name: openstack-cloud-controller-manager-4sdp2
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: openstack-cloud-controller-manager
      uid: fe12736b-4a57-5ddb-bf4d-114eda99a898
    uid: a3e6b784-b1b4-548b-bfc3-05a33bca4559
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ContainerCreating
    phase: Pending
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    uid: c530a318-3765-5983-8373-d456ee269dcc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
    template:
      metadata:
        labels:
          app: capi-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
    name: capi-controller-manager-6ngprxnhw-b2k5h
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-6ngprxnhw
      uid: 5f25f014-4591-56d0-8508-1bb7466ae695
    uid: b79291cf-a4b6-5569-851d-11ebcbc25149
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
- apiVersion: v1
  count: 100
  firstTimestamp: '2026-04-21T11:10:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: openstack-cloud-controller-manager-4sdp2
    namespace: kube-system
    uid: a3e6b784-b1b4-548b-bfc3-05a33bca4559
  kind: Event
  lastTimestamp: '2026-04-21T14:28:00Z'
  message: 'MountVolume.SetUp failed for volume "config" : secret "cloud-config" not found'
  metadata:
    creationTimestamp: '2026-04-21T11:10:00Z'
    name: openstack-cloud-controller-manager-4sdp2.q6k2njkj
    namespace: kube-system
    uid: 56aa483d-1bfa-5204-a783-857ba0a010b8
  reason: FailedMount
  type: Warning
kind: List
