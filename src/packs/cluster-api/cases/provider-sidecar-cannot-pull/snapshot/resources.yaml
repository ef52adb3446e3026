apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T12:00:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: ide
    namespace: n
    uid: ab94b3c8-467a-5b57-9fb6-742e0728fe50
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: ide-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSCluster
      name: ide
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ide
    name: ide
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: ide
      uid: ab94b3c8-467a-5b57-9fb6-742e0728fe50
    uid: 491ae2df-ec65-5817-9db1-57a4d9c495d0
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T12:00:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ide
    name: ide-md-0
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: ide
      uid: ab94b3c8-467a-5b57-9fb6-742e0728fe50
    uid: 136aebb3-a073-50da-b819-497a39756887
  spec:
    clusterName: ide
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
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T12:00:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ide
    name: ide-md-0-twzxl
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: ide-md-0
      uid: 136aebb3-a073-50da-b819-497a39756887
    uid: 5cbc0549-738c-5870-89d6-ab96e7d39c97
  spec:
    clusterName: ide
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
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T12:00:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ide
    name: ide-md-0-twzxl-9gqck
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: ide-md-0-twzxl
      uid: 5cbc0549-738c-5870-89d6-ab96e7d39c97
    uid: 9632e7d6-4c2b-5afc-b28f-d28b13a90169
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: ide-md-0-twzxl-9gqck
      dataSecretName: ide-md-0-twzxl-9gqck
    clusterName: ide
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AWSMachine
      name: ide-md-0-twzxl-9gqck
    providerID: cloud:///ide-md-0-twzxl-9gqck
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
      name: ide-md-0-twzxl-9gqck
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T12:01:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ide
    name: ide-md-0-twzxl-9gqck
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: ide-md-0-twzxl-9gqck
      uid: 9632e7d6-4c2b-5afc-b28f-d28b13a90169
    uid: 81f8d91a-7786-5e38-bd2d-0e597c55fd73
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ide
    name: ide-md-0-twzxl-9gqck
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: ide-md-0-twzxl-9gqck
      uid: 9632e7d6-4c2b-5afc-b28f-d28b13a90169
    uid: 894c2aca-07ae-53b0-8ae7-1ea0a729d299
  spec: {}
  status:
    ready: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-aws
    name: capa-controller-manager
    namespace: capa-system
    uid: 6d907d6f-1296-564b-9069-9b6aaf442fb8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capa-controller-manager
    template:
      metadata:
        labels:
          app: capa-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-04-21T07:50:00Z'
      message: null
      reason: MinimumReplicasUnavailable
      severity: null
      status: 'False'
      type: Available
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: capa-controller-manager
    name: capa-controller-manager-z4pd6bxjn-7fxps
    namespace: capa-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capa-controller-manager-z4pd6bxjn
      uid: 3be363f3-37e6-56c9-90a1-e1b1722aa8ed
    uid: 43cfa0e8-77c0-5d1e-b4f5-5d3cd0bf0cb0
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T07:50:00Z'
      message: null
      reason: ContainersNotReady
      severity: null
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    - image: gcr.io/kubebuilder/kube-rbac-proxy:v0.8.0
      name: kube-rbac-proxy
      ready: false
      restartCount: 0
      state:
        waiting:
          message: Back-off pulling image "gcr.io/kubebuilder/kube-rbac-proxy:v0.8.0"
          reason: ImagePullBackOff
    phase: Pending
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: capa-validating
    uid: c1ce5180-fa8d-5890-91d3-53a509a5ccfc
  webhooks:
  - clientConfig:
      service:
        name: capa-webhook-service
        namespace: capa-system
    failurePolicy: Fail
    name: validation.awsmachine.infrastructure.cluster.x-k8s.io
    rules:
    - apiGroups:
      - '*'
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      - DELETE
      resources:
      - '*'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: capa-webhook-service
    namespace: capa-system
    uid: 69cfdbb7-a2ad-560a-afad-ccd63ed12705
  spec:
    ports:
    - port: 443
    selector:
      app: capa-controller-manager
    type: ClusterIP
  status:
    loadBalancer: {}
kind: List
