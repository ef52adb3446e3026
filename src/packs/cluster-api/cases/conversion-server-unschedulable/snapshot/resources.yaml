apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-04-21T13:15:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: ant
    namespace: p
    uid: d05d5900-3c10-562f-9efd-8a1662517b0b
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: ant-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureCluster
      name: ant
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    creationTimestamp: '2026-04-21T13:15:00Z'
    finalizers:
    - azurecluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ant
    name: ant
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: ant
      uid: d05d5900-3c10-562f-9efd-8a1662517b0b
    uid: 0327da1a-fcf2-50ce-b977-477b48a6afae
  spec: {}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-04-21T13:15:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ant
    name: ant-cp
    namespace: p
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: ant
      uid: d05d5900-3c10-562f-9efd-8a1662517b0b
    uid: d8794368-57f2-59c3-a5d2-a06c85ffa923
  spec:
    replicas: 1
    version: v1.32.3
  status:
    initialized: false
    ready: false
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-azure
    name: capz-controller-manager
    namespace: capz-system
    uid: 9b673948-6dc1-57ec-8ca5-2afb6868d8a4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capz-controller-manager
    template:
      metadata:
        labels:
          app: capz-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T06:10:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T06:20:00Z'
      message: ReplicaSet "capz-controller-manager-xx2wq2qj5" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T06:10:00Z'
    generation: 1
    labels:
      app: capz-controller-manager
    name: capz-controller-manager-xx2wq2qj5-cdhrq
    namespace: capz-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capz-controller-manager-xx2wq2qj5
      uid: f8bf7cc4-6764-5b89-b07d-7541a920431b
    uid: 04cda5ec-723c-51f1-ae2e-e9bb117bd174
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T06:10:00Z'
      message: '0/1 nodes are available: 1 Insufficient cpu.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: azureclusters.infrastructure.cluster.x-k8s.io
    uid: 585b7db5-efba-50f4-8d18-da05de2a26bf
  spec:
    conversion:
      strategy: Webhook
      webhook:
        clientConfig:
          service:
            name: capz-webhook-service
            namespace: capz-system
    group: infrastructure.cluster.x-k8s.io
    names:
      kind: AzureCluster
      plural: azureclusters
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: capz-webhook-service
    namespace: capz-system
    uid: e699714d-b6f0-58b8-8717-6833e9b86aaa
  spec:
    ports:
    - port: 443
    selector:
      app: capz-controller-manager
    type: ClusterIP
  status:
    loadBalancer: {}
kind: List
