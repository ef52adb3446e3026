apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-04-21T13:10:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: shad
    namespace: clusters
    uid: a78b2bfa-fbd2-5709-b071-d0320082476f
  spec:
    infraID: shad
    platform:
      type: KubeVirt
    release:
      image: r:4.18.9
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionAvailable
    version:
      desired:
        image: r:4.18.9
      history:
      - image: r:4.18.9
        startedTime: '2026-04-21T13:10:00Z'
        state: Partial
        version: 4.18.9
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/shad
    creationTimestamp: '2026-04-21T13:10:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: shad
    namespace: clusters-shad
    uid: 71180f6f-9847-5079-8703-f34de0c680a9
  spec:
    platform:
      type: KubeVirt
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionAvailable
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: operator
    name: operator
    namespace: hypershift
    uid: 5ebd07c7-541f-5057-b393-d6796ac1a745
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
    template:
      metadata:
        labels:
          app: operator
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
      app: operator
    name: operator-xpnphpxdh-9zsb4
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: operator-xpnphpxdh
      uid: 8892cfc9-1db0-52f6-9b55-429e9dd9b6c9
    uid: 1d5e2f38-a149-5f2b-b70b-bae9c20a6c4b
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
  kind: Namespace
  metadata:
    creationTimestamp: '2026-04-21T13:10:00Z'
    generation: 1
    name: clusters-shad
    uid: 59f8d04a-50b7-500c-b34b-8c1b8f90040b
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-04-21T13:10:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: shad-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      controller: true
      kind: HostedCluster
      name: shad
      uid: a78b2bfa-fbd2-5709-b071-d0320082476f
    uid: 98c6e433-193f-5a99-9c33-605b580d6fc1
  spec:
    clusterName: shad
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      status: 'False'
      type: Ready
    replicas: 0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/shad
    creationTimestamp: '2026-04-21T13:10:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: shad
    namespace: clusters-shad
    uid: aec38670-9491-5169-88d5-a031f8ba6b28
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: shad
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      status: 'True'
      type: Ready
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/shad-workers
    creationTimestamp: '2026-04-21T13:10:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: shad
    name: shad-workers
    namespace: clusters-shad
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: shad
      uid: aec38670-9491-5169-88d5-a031f8ba6b28
    uid: fd324778-0498-5124-9f3d-5baa8cd0c810
  spec:
    clusterName: shad
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:10:00Z'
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
    annotations:
      hypershift.openshift.io/nodePool: clusters/shad-workers
    creationTimestamp: '2026-04-21T13:10:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: shad
    name: shad-workers-8l5l2
    namespace: clusters-shad
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: shad-workers
      uid: fd324778-0498-5124-9f3d-5baa8cd0c810
    uid: a79dd8a3-89d4-537a-9bb0-7e608affdc50
  spec:
    clusterName: shad
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:10:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/shad-workers
    creationTimestamp: '2026-04-21T13:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: shad
    name: shad-workers-8l5l2-9gqck
    namespace: clusters-shad
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: shad-workers-8l5l2
      uid: a79dd8a3-89d4-537a-9bb0-7e608affdc50
    uid: dee6c66a-f16a-5294-b840-bbbc2d3ec120
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: shad-workers-8l5l2-9gqck
      dataSecretName: shad-workers-8l5l2-9gqck
    clusterName: shad
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: KubevirtMachine
      name: shad-workers-8l5l2-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      message: 1 of 2 completed
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      message: VM is not ready
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: KubevirtMachine
  metadata:
    creationTimestamp: '2026-04-21T13:20:00Z'
    finalizers:
    - kubevirtmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: shad
    name: shad-workers-8l5l2-9gqck
    namespace: clusters-shad
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: shad-workers-8l5l2-9gqck
      uid: dee6c66a-f16a-5294-b840-bbbc2d3ec120
    uid: 258fbe98-dfdd-5d24-8b8f-4134aa3e6643
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      message: VM is not ready
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: Ready
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T13:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: shad
    name: shad-workers-8l5l2-9gqck
    namespace: clusters-shad
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: shad-workers-8l5l2-9gqck
      uid: dee6c66a-f16a-5294-b840-bbbc2d3ec120
    uid: e20eed34-2e11-5faa-a524-45cd9cf41c5e
  spec: {}
  status:
    ready: true
- apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata:
    creationTimestamp: '2026-04-21T13:20:00Z'
    generation: 1
    name: shad-workers-8l5l2-9gqck
    namespace: clusters-shad
    uid: 5e027fa2-db61-5f36-999e-eb008a992fff
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:21:00Z'
      message: Guest VM is not reported as running
      reason: GuestNotRunning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:21:00Z'
      message: '0/3 nodes are available: 3 Insufficient devices.kubevirt.io/kvm.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    printableStatus: ErrorUnschedulable
- apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata:
    creationTimestamp: '2026-04-21T13:21:00Z'
    generation: 1
    name: shad-workers-8l5l2-9gqck
    namespace: clusters-shad
    ownerReferences:
    - apiVersion: kubevirt.io/v1
      controller: true
      kind: VirtualMachine
      name: shad-workers-8l5l2-9gqck
      uid: 5e027fa2-db61-5f36-999e-eb008a992fff
    uid: 0bf654fa-5855-5fad-b3e8-552c7d469684
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:21:00Z'
      message: Guest VM is not reported as running
      reason: GuestNotRunning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:21:00Z'
      message: '0/3 nodes are available: 3 Insufficient devices.kubevirt.io/kvm.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Scheduling
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T13:21:00Z'
    generation: 1
    name: virt-launcher-shad-workers-8l5l2-9gqck-q
    namespace: clusters-shad
    ownerReferences:
    - apiVersion: kubevirt.io/v1
      controller: true
      kind: VirtualMachineInstance
      name: shad-workers-8l5l2-9gqck
      uid: 0bf654fa-5855-5fad-b3e8-552c7d469684
    uid: ec063cc1-182c-5948-b9e0-0c292cf8f86c
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:21:00Z'
      message: '0/3 nodes are available: 3 Insufficient devices.kubevirt.io/kvm.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
kind: List
