apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: operator
      name: operator
    name: operator
    namespace: hypershift
    uid: df19964f-fd5c-46e9-a226-b0b6f33dfe53
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
    template:
      metadata:
        labels:
          app: operator
          name: operator
      spec:
        containers:
        - image: registry.corp.example/mirror/operator:v1
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "operator-k56mb2l4j" has successfully progressed.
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
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: operator
      name: operator
      pod-template-hash: k56mb2l4j
    name: operator-k56mb2l4j
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: df19964f-fd5c-46e9-a226-b0b6f33dfe53
    uid: 370526ad-cdd9-4e84-853b-e9423ec7bc17
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
        pod-template-hash: k56mb2l4j
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: operator
      name: operator
      pod-template-hash: k56mb2l4j
    name: operator-k56mb2l4j-67c5p
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-k56mb2l4j
      uid: 370526ad-cdd9-4e84-853b-e9423ec7bc17
    uid: 964a01fa-426c-482f-8fc2-36064833d870
  spec:
    containers:
    - image: registry.corp.example/mirror/operator:v1
      name: operator
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/operator:v1
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: shrike
    namespace: clusters
    uid: 3891950c-d999-43dd-9099-edebb99ecb61
  spec:
    infraID: shrike-gvt68
    platform:
      type: KubeVirt
    pullSecret:
      name: shrike-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.10-multi
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-03-17T10:02:00Z'
      message: HostedCluster is deploying, upgrading, or reconfiguring
      reason: AsExpected
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-17T10:09:00Z'
      message: 'Working towards 4.19.10: 520 of 640 done (81% complete), waiting on network'
      reason: ClusterOperatorUpdating
      status: 'True'
      type: ClusterVersionProgressing
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.19.10-multi
        version: 4.19.10
      history:
      - image: quay.io/openshift-release-dev/ocp-release:4.19.10-multi
        startedTime: '2026-03-17T10:02:00Z'
        state: Partial
        version: 4.19.10
      - completionTime: '2026-02-05T10:40:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
        startedTime: '2026-02-05T10:20:00Z'
        state: Completed
        version: 4.19.9
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-shrike
    name: clusters-shrike
    uid: 70972ce4-669e-47a4-a7a1-7e2b06d485e2
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/shrike
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: shrike
    namespace: clusters-shrike
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: shrike-gvt68
      uid: 35269170-4a2a-45bf-b143-da0be6ba7d4d
    uid: cf7d401c-b8f3-4554-910b-73a9ae3b1950
  spec:
    infraID: shrike-gvt68
    platform:
      type: KubeVirt
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    initialized: true
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: KubevirtCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
      hypershift.openshift.io/cluster: clusters/shrike
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: shrike
    namespace: clusters-shrike
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: shrike-gvt68
      uid: 35269170-4a2a-45bf-b143-da0be6ba7d4d
    uid: 4499c967-029e-4a5f-a97f-b0347a525c3b
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/shrike
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: shrike-gvt68
    namespace: clusters-shrike
    uid: 35269170-4a2a-45bf-b143-da0be6ba7d4d
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: shrike
      namespace: clusters-shrike
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: KubevirtCluster
      name: shrike
      namespace: clusters-shrike
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: shrike-a
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: shrike
      uid: 3891950c-d999-43dd-9099-edebb99ecb61
    uid: eef95ca8-b3f1-4b04-a528-e51c922b65ff
  spec:
    clusterName: shrike
    management:
      upgradeType: Replace
    platform:
      type: KubeVirt
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: AllMachinesReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: AllNodesHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ReachedIgnitionEndpoint
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidGeneratedPayload
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidMachineConfig
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: UpdatingVersion
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: UpdatingConfig
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: AutoscalingEnabled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: AutorepairEnabled
    replicas: 1
    version: 4.19.9
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/shrike-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: shrike-gvt68
    name: shrike-a
    namespace: clusters-shrike
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: shrike-gvt68
      uid: 35269170-4a2a-45bf-b143-da0be6ba7d4d
    uid: bf93eb76-548f-482c-9041-caf9c7d3a79c
  spec:
    clusterName: shrike-gvt68
    replicas: 1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Available
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/shrike-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: shrike-gvt68
      cluster.x-k8s.io/deployment-name: shrike-a
    name: shrike-a-gfg6q
    namespace: clusters-shrike
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: shrike-a
      uid: bf93eb76-548f-482c-9041-caf9c7d3a79c
    uid: da1be181-ed72-45b2-8c76-e25158821384
  spec:
    clusterName: shrike-gvt68
    replicas: 1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: MachinesReady
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: KubevirtMachine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/shrike-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - kubevirtmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: shrike-gvt68
      cluster.x-k8s.io/deployment-name: shrike-a
      cluster.x-k8s.io/set-name: shrike-a-gfg6q
    name: shrike-a-gfg6q-j4gfr
    namespace: clusters-shrike
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: shrike-a-gfg6q-j4gfr
      uid: b3ae2faf-f0d7-4232-a426-754db99c41ca
    uid: 193e49ff-dfdb-4ddd-be91-11439bf35c02
  spec:
    providerID: kubevirt://shrike-a-gfg6q-j4gfr
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/shrike-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: shrike-gvt68
      cluster.x-k8s.io/deployment-name: shrike-a
      cluster.x-k8s.io/set-name: shrike-a-gfg6q
    name: shrike-a-gfg6q-j4gfr
    namespace: clusters-shrike
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: shrike-a-gfg6q
      uid: da1be181-ed72-45b2-8c76-e25158821384
    uid: b3ae2faf-f0d7-4232-a426-754db99c41ca
  spec:
    bootstrap:
      dataSecretName: shrike-a-gfg6q-j4gfr
    clusterName: shrike-gvt68
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: KubevirtMachine
      name: shrike-a-gfg6q-j4gfr
      namespace: clusters-shrike
    providerID: kubevirt://shrike-a-gfg6q-j4gfr
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    infrastructureReady: true
    nodeRef:
      name: shrike-a-gfg6q-j4gfr
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T10:03:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-shrike
    uid: 2b4f4f8b-26c4-4465-ad79-c2956f716266
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
    template:
      metadata:
        labels:
          app: control-plane-operator
      spec:
        containers:
        - image: registry.corp.example/mirror/control-plane-operator:v1
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-17T10:03:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T10:03:00Z'
      message: ReplicaSet "control-plane-operator-jl88wlklp" has successfully progressed.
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
    creationTimestamp: '2026-03-17T10:03:00Z'
    generation: 1
    labels:
      app: control-plane-operator
      pod-template-hash: jl88wlklp
    name: control-plane-operator-jl88wlklp
    namespace: clusters-shrike
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 2b4f4f8b-26c4-4465-ad79-c2956f716266
    uid: 390fad3e-5ac9-4061-9338-e6feb4f4e813
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: jl88wlklp
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T10:03:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: jl88wlklp
    name: control-plane-operator-jl88wlklp-9947n
    namespace: clusters-shrike
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-jl88wlklp
      uid: 390fad3e-5ac9-4061-9338-e6feb4f4e813
    uid: d2e5ceb9-6733-465c-8cc7-d0cdf9f1e3a6
  spec:
    containers:
    - image: registry.corp.example/mirror/control-plane-operator:v1
      name: control-plane-operator
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:03:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T10:03:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/control-plane-operator:v1
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T10:03:00Z'
    phase: Running
    startTime: '2026-03-17T10:03:00Z'
- apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.open-cluster-management.io/api-resource-cleanup
    generation: 1
    name: shrike
    uid: f5cf140f-826b-42ea-aed9-edca9f2063bc
  spec:
    hubAcceptsClient: true
    leaseDurationSeconds: 60
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: HubClusterAdminAccepted
      status: 'True'
      type: HubAcceptedManagedCluster
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ManagedClusterJoined
      status: 'True'
      type: ManagedClusterJoined
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ManagedClusterAvailable
      status: 'True'
      type: ManagedClusterConditionAvailable
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-03-17T10:01:00Z'
    generation: 1
    labels:
      open-cluster-management: curator-job
    name: curator-job-w3r8n
    namespace: clusters
    uid: fcdb60bd-1a43-4f7e-bbfb-452c37615fe2
  spec:
    backoffLimit: 0
    completions: 1
    template:
      metadata:
        labels:
          job-name: curator-job-w3r8n
      spec:
        containers:
        - image: registry.corp.example/mirror/done:v1
          name: done
        initContainers:
        - command:
          - ./curator
          - upgrade-cluster
          - shrike
          image: registry.corp.example/mce/curator:2.9
          name: upgrade-cluster
          resources:
            limits:
              memory: 45Mi
        - command:
          - ./curator
          - monitor-upgrade
          - shrike
          image: registry.corp.example/mce/curator:2.9
          name: monitor-upgrade
          resources:
            limits:
              memory: 45Mi
        - command:
          - ./curator
          - posthook-ansiblejob
          - shrike
          image: registry.corp.example/mce/curator:2.9
          name: posthook-ansiblejob
          resources:
            limits:
              memory: 45Mi
  status:
    active: 1
    startTime: '2026-03-17T10:01:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T10:01:00Z'
    labels:
      job-name: curator-job-w3r8n
      open-cluster-management: curator-job
    name: curator-job-w3r8n-hs8tr
    namespace: clusters
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: curator-job-w3r8n
      uid: fcdb60bd-1a43-4f7e-bbfb-452c37615fe2
    uid: 63e29a62-f629-4f42-b764-5706a0bb23c3
  spec:
    containers:
    - image: registry.corp.example/mirror/done:v1
      name: done
    initContainers:
    - command:
      - ./curator
      - upgrade-cluster
      - shrike
      image: registry.corp.example/mce/curator:2.9
      name: upgrade-cluster
      resources:
        limits:
          memory: 45Mi
    - command:
      - ./curator
      - monitor-upgrade
      - shrike
      image: registry.corp.example/mce/curator:2.9
      name: monitor-upgrade
      resources:
        limits:
          memory: 45Mi
    - command:
      - ./curator
      - posthook-ansiblejob
      - shrike
      image: registry.corp.example/mce/curator:2.9
      name: posthook-ansiblejob
      resources:
        limits:
          memory: 45Mi
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:01:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T10:01:00Z'
      message: 'containers with unready status: [done]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/done:v1
      name: done
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    initContainerStatuses:
    - name: upgrade-cluster
      ready: true
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-03-17T10:02:00Z'
          reason: Completed
    - name: monitor-upgrade
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T10:02:00Z'
    - name: posthook-ansiblejob
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: PodInitializing
    phase: Pending
    startTime: '2026-03-17T10:01:00Z'
- apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: ClusterCurator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: shrike
    namespace: clusters
    uid: 910f630d-4905-4081-9163-0a40c2f3ff19
  spec:
    curatorJob: curator-job-w3r8n
    desiredCuration: upgrade
    upgrade:
      desiredUpdate: 4.19.10
      posthook:
      - name: close-change
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:01:00Z'
      message: 'curator-job-w3r8n DesiredCuration: upgrade Version (4.19.10;;)'
      reason: Job_has_finished
      status: 'False'
      type: clustercurator-job
    - lastTransitionTime: '2026-03-17T10:02:00Z'
      message: Completed executing init container
      reason: Job_has_finished
      status: 'True'
      type: upgrade-cluster
    - lastTransitionTime: '2026-03-17T10:02:00Z'
      message: Executing init container monitor-upgrade
      reason: Job_has_finished
      status: 'False'
      type: monitor-upgrade
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      message: AnsibleJob clusters/posthookjob-c2x5z exited with an error
      reason: Job_failed
      status: 'True'
      type: posthook-ansiblejob
kind: List
