apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: swan
    namespace: clusters
    uid: e71e9fd1-520d-5ba7-a2d4-b73f8da73c9e
  spec:
    infraID: swan
    platform:
      type: AWS
    release:
      image: r:4.18.9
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
    - lastTransitionTime: '2026-04-15T08:30:00Z'
      message: Kubernetes 1.32 removes several APIs which require admin consideration
      reason: AdminAckRequired
      severity: null
      status: 'False'
      type: ClusterVersionUpgradeable
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: null
      reason: StatusUnknown
      severity: null
      status: Unknown
      type: ValidAWSKMSConfig
    version:
      desired:
        image: r:4.18.9
      history:
      - completionTime: '2026-03-10T22:50:00Z'
        image: r:4.18.9
        startedTime: '2026-03-10T22:30:00Z'
        state: Completed
        version: 4.18.9
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/swan
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: swan
    namespace: clusters-swan
    uid: ae333b68-0845-5b63-83c8-148c32e4d3a8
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
    name: clusters-swan
    uid: 1917328f-9686-5e24-8091-c047193d3e7f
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
    name: swan-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      controller: true
      kind: HostedCluster
      name: swan
      uid: e71e9fd1-520d-5ba7-a2d4-b73f8da73c9e
    uid: 894d2fbf-3ac8-5fb9-aa73-6c3728f6934b
  spec:
    clusterName: swan
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Ready
    replicas: 2
    version: 4.18.9
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/swan
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: swan
    namespace: clusters-swan
    uid: 0f552dfe-2c17-5333-a345-36be3cd02845
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: swan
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
      hypershift.openshift.io/nodePool: clusters/swan-workers
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: swan
    name: swan-workers
    namespace: clusters-swan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: swan
      uid: 0f552dfe-2c17-5333-a345-36be3cd02845
    uid: 40d2962d-b33c-5a81-afda-5fe5f7cea7e4
  spec:
    clusterName: swan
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
      hypershift.openshift.io/nodePool: clusters/swan-workers
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: swan
    name: swan-workers-8pbb8
    namespace: clusters-swan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: swan-workers
      uid: 40d2962d-b33c-5a81-afda-5fe5f7cea7e4
    uid: 4b84e4ad-0afb-548f-b62e-665794975f02
  spec:
    clusterName: swan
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
      hypershift.openshift.io/nodePool: clusters/swan-workers
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: swan
    name: swan-workers-8pbb8-9gqck
    namespace: clusters-swan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: swan-workers-8pbb8
      uid: 4b84e4ad-0afb-548f-b62e-665794975f02
    uid: 72f8e28c-e20b-5bae-8af8-9184a6173d98
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: swan-workers-8pbb8-9gqck
      dataSecretName: swan-workers-8pbb8-9gqck
    clusterName: swan
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: swan-workers-8pbb8-9gqck
    providerID: cloud:///swan-workers-8pbb8-9gqck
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
      name: swan-workers-8pbb8-9gqck
    phase: Running
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: swan
    name: swan-workers-8pbb8-9gqck
    namespace: clusters-swan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: swan-workers-8pbb8-9gqck
      uid: 72f8e28c-e20b-5bae-8af8-9184a6173d98
    uid: bed7e206-88bb-5b04-8867-d698cc0ee7ba
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: swan
    name: swan-workers-8pbb8-9gqck
    namespace: clusters-swan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: swan-workers-8pbb8-9gqck
      uid: 72f8e28c-e20b-5bae-8af8-9184a6173d98
    uid: ed394e89-f79e-5848-8b4e-464fea1f7bb8
  spec: {}
  status:
    ready: true
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-18T19:50:00Z'
    generation: 1
    name: olm-collect-profiles-1
    namespace: clusters-swan
    uid: 1069c476-7728-5d77-8274-85d92d2bd690
  spec:
    template:
      spec:
        containers:
        - image: x
          name: manager
        restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-18T19:55:00Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-18T19:50:00Z'
    generation: 1
    labels:
      job-name: olm-collect-profiles-1
    name: olm-collect-profiles-1-q8dxn
    namespace: clusters-swan
    ownerReferences:
    - apiVersion: batch/v1
      controller: true
      kind: Job
      name: olm-collect-profiles-1
      uid: 1069c476-7728-5d77-8274-85d92d2bd690
    uid: 4b9ea21f-7ef4-5b38-9772-d8fa2c2f3a34
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-18T19:50:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-18T19:50:00Z'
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
        terminated:
          exitCode: 1
          finishedAt: '2026-04-18T19:51:00Z'
          reason: Error
    phase: Failed
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: community-operators-catalog
    name: community-operators-catalog
    namespace: clusters-swan
    uid: ab5c0734-f7d3-5dc3-ba66-3d86cb00db5f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: community-operators-catalog
    template:
      metadata:
        labels:
          app: community-operators-catalog
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T14:28:00Z'
    generation: 1
    labels:
      app: community-operators-catalog
    name: community-operators-catalog-nt98rxs4n-dcdgl
    namespace: clusters-swan
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: community-operators-catalog-nt98rxs4n
      uid: 1312dad5-050a-5e57-a76b-d5d13f18d233
    uid: 79f88f77-1f52-5d20-8f4f-209e74a3910d
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:28:00Z'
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
        running:
          startedAt: '2026-04-21T14:28:00Z'
    phase: Running
kind: List
