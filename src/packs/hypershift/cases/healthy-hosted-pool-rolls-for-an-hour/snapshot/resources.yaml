apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: wrasse
    namespace: clusters
    uid: 406bd583-13bd-5b44-b994-f4cf87b836ad
  spec:
    infraID: wrasse
    platform:
      type: AWS
    release:
      image: r:4.19.3
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-21T13:35:00Z'
      message: 'Working towards 4.19.3: 500 of 600 done, waiting on network'
      status: 'True'
      type: ClusterVersionProgressing
    version:
      desired:
        image: r:4.19.3
      history:
      - image: r:4.19.3
        startedTime: '2026-04-21T13:20:00Z'
        state: Partial
        version: 4.19.3
      - completionTime: '2026-03-10T22:50:00Z'
        image: r:4.18.9
        startedTime: '2026-03-10T22:30:00Z'
        state: Completed
        version: 4.18.9
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/wrasse
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: wrasse
    namespace: clusters-wrasse
    uid: bfcfc3a1-628e-5246-bb3c-c1d65657c051
  spec:
    platform:
      type: AWS
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-21T13:35:00Z'
      message: 'Working towards 4.19.3: 500 of 600 done, waiting on network'
      status: 'True'
      type: ClusterVersionProgressing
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
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: clusters-wrasse
    uid: 64b66e45-2d90-5192-abb2-d170145bfb10
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: wrasse-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      controller: true
      kind: HostedCluster
      name: wrasse
      uid: 406bd583-13bd-5b44-b994-f4cf87b836ad
    uid: d0b024c3-11ed-5c6d-a844-44698bd8f61f
  spec:
    clusterName: wrasse
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:40:00Z'
      message: Updating version in progress
      reason: AsExpected
      status: 'True'
      type: UpdatingVersion
    - lastTransitionTime: '2026-04-21T13:40:00Z'
      message: 1 of 9 machines are not ready
      reason: Draining
      status: 'False'
      type: AllMachinesReady
    replicas: 2
    version: 4.18.9
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/wrasse
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: wrasse
    namespace: clusters-wrasse
    uid: f9a722b7-e143-5b4c-b3c2-f6fca9ac840f
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: wrasse
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/wrasse-workers
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: wrasse
    name: wrasse-workers
    namespace: clusters-wrasse
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: wrasse
      uid: f9a722b7-e143-5b4c-b3c2-f6fca9ac840f
    uid: 3fc3ebd8-f935-5f75-bfee-2f22aebecdb9
  spec:
    clusterName: wrasse
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Available
    phase: Running
    readyReplicas: 2
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/wrasse-workers
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: wrasse
    name: wrasse-workers-99xm7
    namespace: clusters-wrasse
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: wrasse-workers
      uid: 3fc3ebd8-f935-5f75-bfee-2f22aebecdb9
    uid: 7d380c1e-0947-51b5-93d8-f949950b10f8
  spec:
    clusterName: wrasse
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/wrasse-workers
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:26:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: wrasse
    name: wrasse-workers-99xm7-9gqck
    namespace: clusters-wrasse
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: wrasse-workers-99xm7
      uid: 7d380c1e-0947-51b5-93d8-f949950b10f8
    uid: 426868e8-54f2-50e3-8870-c066849bcc9a
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: wrasse-workers-99xm7-9gqck
      dataSecretName: wrasse-workers-99xm7-9gqck
    clusterName: wrasse
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: wrasse-workers-99xm7-9gqck
    providerID: cloud:///wrasse-workers-99xm7-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: wrasse-workers-99xm7-9gqck
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: wrasse
    name: wrasse-workers-99xm7-9gqck
    namespace: clusters-wrasse
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: wrasse-workers-99xm7-9gqck
      uid: 426868e8-54f2-50e3-8870-c066849bcc9a
    uid: ceec8c87-3046-5093-8ed8-eef25038ec54
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: wrasse
    name: wrasse-workers-99xm7-9gqck
    namespace: clusters-wrasse
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: wrasse-workers-99xm7-9gqck
      uid: 426868e8-54f2-50e3-8870-c066849bcc9a
    uid: 3c5f7de9-16a5-5ca8-a2cf-50dc43ce8774
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/wrasse-workers
    creationTimestamp: '2026-04-21T14:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: wrasse
    name: wrasse-workers-99xm7-285qd
    namespace: clusters-wrasse
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: wrasse-workers-99xm7
      uid: 7d380c1e-0947-51b5-93d8-f949950b10f8
    uid: 47b7683c-36f3-5999-912f-3dcc3f0ac20d
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: wrasse-workers-99xm7-285qd
      dataSecretName: wrasse-workers-99xm7-285qd
    clusterName: wrasse
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: wrasse-workers-99xm7-285qd
    providerID: cloud:///wrasse-workers-99xm7-285qd
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T14:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:20:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T14:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T14:20:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: wrasse-workers-99xm7-285qd
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-04-21T14:20:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: wrasse
    name: wrasse-workers-99xm7-285qd
    namespace: clusters-wrasse
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: wrasse-workers-99xm7-285qd
      uid: 47b7683c-36f3-5999-912f-3dcc3f0ac20d
    uid: 3b32c0d0-d876-5f6d-9e98-754df12abf1e
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T14:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: wrasse
    name: wrasse-workers-99xm7-285qd
    namespace: clusters-wrasse
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: wrasse-workers-99xm7-285qd
      uid: 47b7683c-36f3-5999-912f-3dcc3f0ac20d
    uid: 8be88c6a-c294-50c5-9a9d-4725caca7ff3
  spec: {}
  status:
    ready: true
kind: List
