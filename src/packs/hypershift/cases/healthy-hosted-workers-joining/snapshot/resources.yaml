apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-04-21T14:08:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: fen
    namespace: clusters
    uid: deb39ede-42ce-5768-b38b-54458fd4e57a
  spec:
    infraID: fen
    platform:
      type: AWS
    release:
      image: r:4.18.9
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-21T14:14:00Z'
      message: Cluster operators console, dns, image-registry, ingress are not available
      reason: ClusterOperatorsNotAvailable
      status: 'False'
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-04-21T14:13:00Z'
      message: 'Unable to apply 4.18.9: some cluster operators are not available'
      reason: ClusterOperatorsNotAvailable
      status: 'True'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-04-21T14:27:00Z'
      message: 'lookup api-fen.corp.example on 172.30.0.10:53: no such host'
      reason: ExternalDNSHostNotReachable
      status: 'False'
      type: ExternalDNSReachable
    version:
      desired:
        image: r:4.18.9
      history:
      - image: r:4.18.9
        startedTime: '2026-04-21T14:08:00Z'
        state: Partial
        version: 4.18.9
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/fen
    creationTimestamp: '2026-04-21T14:08:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: fen
    namespace: clusters-fen
    uid: dfb1fe42-14c2-52e6-ba87-06660617b83c
  spec:
    platform:
      type: AWS
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-21T14:14:00Z'
      message: Cluster operators console, dns, image-registry, ingress are not available
      reason: ClusterOperatorsNotAvailable
      status: 'False'
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-04-21T14:13:00Z'
      message: 'Unable to apply 4.18.9: some cluster operators are not available'
      reason: ClusterOperatorsNotAvailable
      status: 'True'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-04-21T14:27:00Z'
      message: 'lookup api-fen.corp.example on 172.30.0.10:53: no such host'
      reason: ExternalDNSHostNotReachable
      status: 'False'
      type: ExternalDNSReachable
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
    creationTimestamp: '2026-04-21T14:08:00Z'
    generation: 1
    name: clusters-fen
    uid: 03b951d7-454e-5602-b2be-400636649c99
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-04-21T14:08:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: fen-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      controller: true
      kind: HostedCluster
      name: fen
      uid: deb39ede-42ce-5768-b38b-54458fd4e57a
    uid: 75922c8d-276b-523f-83c0-cafc9d1c7895
  spec:
    clusterName: fen
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      status: 'False'
      type: Ready
    replicas: 0
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/fen
    creationTimestamp: '2026-04-21T14:08:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: fen
    namespace: clusters-fen
    uid: 9a64982d-e14b-5ecf-b5c2-f100fc01f8bf
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: fen
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      status: 'True'
      type: Ready
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/fen-workers
    creationTimestamp: '2026-04-21T14:08:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fen
    name: fen-workers
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: fen
      uid: 9a64982d-e14b-5ecf-b5c2-f100fc01f8bf
    uid: 686f9aad-b461-5a6e-a08e-9c8900c7bfc4
  spec:
    clusterName: fen
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:08:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:08:00Z'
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
      hypershift.openshift.io/nodePool: clusters/fen-workers
    creationTimestamp: '2026-04-21T14:08:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fen
    name: fen-workers-nkbkj
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: fen-workers
      uid: 686f9aad-b461-5a6e-a08e-9c8900c7bfc4
    uid: ee35cb4b-062a-5b19-b0e6-0df599de5d7a
  spec:
    clusterName: fen
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:08:00Z'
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
      hypershift.openshift.io/nodePool: clusters/fen-workers
    creationTimestamp: '2026-04-21T14:18:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fen
    name: fen-workers-nkbkj-9gqck
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: fen-workers-nkbkj
      uid: ee35cb4b-062a-5b19-b0e6-0df599de5d7a
    uid: a750ba0d-5332-586c-8384-4b9c947c8170
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: fen-workers-nkbkj-9gqck
      dataSecretName: fen-workers-nkbkj-9gqck
    clusterName: fen
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: fen-workers-nkbkj-9gqck
    providerID: cloud:///fen-workers-nkbkj-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-04-21T14:18:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fen
    name: fen-workers-nkbkj-9gqck
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: fen-workers-nkbkj-9gqck
      uid: a750ba0d-5332-586c-8384-4b9c947c8170
    uid: 145d1e26-1141-5349-ad7c-a5f4507c5921
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T14:18:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: fen
    name: fen-workers-nkbkj-9gqck
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: fen-workers-nkbkj-9gqck
      uid: a750ba0d-5332-586c-8384-4b9c947c8170
    uid: b74dfe66-84cf-5a56-afe2-4109bdf5913f
  spec: {}
  status:
    ready: true
kind: List
