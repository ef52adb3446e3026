apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-04-21T13:55:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: dace
    namespace: g
    uid: eb717351-61ec-54cb-aeb7-7b5c1b634da3
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: dace-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: GCPCluster
      name: dace
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:55:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T13:55:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-04-21T13:55:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-04-21T13:55:00Z'
      reason: WaitingForInfrastructure
      severity: Info
      status: 'False'
      type: InfrastructureReady
    controlPlaneReady: false
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPCluster
  metadata:
    creationTimestamp: '2026-04-21T13:55:00Z'
    finalizers:
    - gcpcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dace
    name: dace
    namespace: g
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: dace
      uid: eb717351-61ec-54cb-aeb7-7b5c1b634da3
    uid: 67cc9c98-7fc1-5000-ad7c-a5a5cff4152f
  spec: {}
  status:
    ready: false
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-04-21T13:55:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dace
    name: dace-cp
    namespace: g
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: dace
      uid: eb717351-61ec-54cb-aeb7-7b5c1b634da3
    uid: 77577ac7-846c-5be7-9321-ea0fea1932dd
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
      cluster.x-k8s.io/provider: infrastructure-gcp
    name: capg-controller-manager
    namespace: capg-system
    uid: 0b5a91a5-5c90-5271-af3d-de9813d61a43
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capg-controller-manager
    template:
      metadata:
        labels:
          app: capg-controller-manager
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
      app: capg-controller-manager
    name: capg-controller-manager-6k5dljx6p-srrpd
    namespace: capg-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capg-controller-manager-6k5dljx6p
      uid: e6efcf41-551f-5eef-b82e-03a00dcb4ab6
    uid: 70be0044-814e-5b18-8395-b42954fd29f3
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
