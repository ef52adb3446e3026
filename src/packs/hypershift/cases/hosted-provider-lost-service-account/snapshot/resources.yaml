apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-20T05:10:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: moa
    namespace: clusters
    uid: 83df5696-b7f9-5036-b19b-61dab53be9d1
  spec:
    infraID: moa
    platform:
      type: Azure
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
      hypershift.openshift.io/cluster: clusters/moa
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: moa
    namespace: clusters-moa
    uid: e77fc9e4-45aa-52e4-99c4-96bb7cb73df0
  spec:
    platform:
      type: Azure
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
    name: clusters-moa
    uid: 866976a7-e296-5187-967a-afbc24372f37
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-20T05:10:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: moa-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      controller: true
      kind: HostedCluster
      name: moa
      uid: 83df5696-b7f9-5036-b19b-61dab53be9d1
    uid: b247c52b-540f-5485-8895-b4e0ccd5cb04
  spec:
    clusterName: moa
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
      hypershift.openshift.io/cluster: clusters/moa
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-20T05:10:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: moa
    namespace: clusters-moa
    uid: 84bb6661-43bf-5cf1-86db-54b778aacf47
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: moa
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
      hypershift.openshift.io/nodePool: clusters/moa-workers
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-20T05:10:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moa
    name: moa-workers
    namespace: clusters-moa
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: moa
      uid: 84bb6661-43bf-5cf1-86db-54b778aacf47
    uid: b0d63e10-128c-5e98-9616-dc50cb98c0b8
  spec:
    clusterName: moa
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
      hypershift.openshift.io/nodePool: clusters/moa-workers
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-20T05:10:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moa
    name: moa-workers-hfmfq
    namespace: clusters-moa
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: moa-workers
      uid: b0d63e10-128c-5e98-9616-dc50cb98c0b8
    uid: f513595b-f993-5287-8f49-0b06d8716015
  spec:
    clusterName: moa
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
      hypershift.openshift.io/nodePool: clusters/moa-workers
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-20T05:10:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moa
    name: moa-workers-hfmfq-9gqck
    namespace: clusters-moa
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: moa-workers-hfmfq
      uid: f513595b-f993-5287-8f49-0b06d8716015
    uid: c5ff2e6d-5a86-5297-8add-b70605ae8afa
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: moa-workers-hfmfq-9gqck
      dataSecretName: moa-workers-hfmfq-9gqck
    clusterName: moa
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: moa-workers-hfmfq-9gqck
    providerID: cloud:///moa-workers-hfmfq-9gqck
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
      name: moa-workers-hfmfq-9gqck
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-20T05:20:00Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moa
    name: moa-workers-hfmfq-9gqck
    namespace: clusters-moa
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: moa-workers-hfmfq-9gqck
      uid: c5ff2e6d-5a86-5297-8add-b70605ae8afa
    uid: 5200b87b-22be-5915-8920-33955371f434
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moa
    name: moa-workers-hfmfq-9gqck
    namespace: clusters-moa
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: moa-workers-hfmfq-9gqck
      uid: c5ff2e6d-5a86-5297-8add-b70605ae8afa
    uid: 69305986-b5f4-5221-8589-a874f50c90ac
  spec: {}
  status:
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-moa
    uid: b1e09350-f36a-5f06-be7f-19d5e695405c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
    template:
      metadata:
        labels:
          app: capi-provider
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T06:50:00Z'
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-20T06:50:00Z'
      message: 'pods "capi-provider-7c9d-" is forbidden: error looking up service account clusters-moa/capi-provider: serviceaccount "capi-provider" not found'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-moa
    uid: 0b2def67-0b41-57c7-8cf3-95ac9ab5c588
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
    template:
      metadata:
        labels:
          app: cluster-api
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
      app: cluster-api
    name: cluster-api-8qzqmgtrh-86cs4
    namespace: clusters-moa
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-8qzqmgtrh
      uid: 06a302d3-f5ac-5605-8e60-d2f32e264d24
    uid: d943ed61-52b1-5677-b989-463aabf378d8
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
kind: List
