apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-04-21T12:55:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: sable
    namespace: clusters
    uid: bef7ca0d-b6ce-5994-94f6-3ea2983aafa8
  spec:
    infraID: sable
    platform:
      type: KubeVirt
    release:
      image: r:4.18.9
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      message: Waiting for hosted control plane kubeconfig to be created
      reason: KubeconfigWaitingForCreate
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-21T12:56:00Z'
      message: Kubernetes APIServer load balancer is not provisioned; 1h34m since creation.
      reason: WaitingOnInfrastructureReady
      status: 'False'
      type: InfrastructureReady
    version:
      desired:
        image: r:4.18.9
      history:
      - image: r:4.18.9
        startedTime: '2026-04-21T12:55:00Z'
        state: Partial
        version: 4.18.9
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/sable
    creationTimestamp: '2026-04-21T12:55:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: sable
    namespace: clusters-sable
    uid: 2458d64c-25e5-56e3-ad5b-9c918d7ca6ba
  spec:
    platform:
      type: KubeVirt
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      message: Waiting for hosted control plane kubeconfig to be created
      reason: KubeconfigWaitingForCreate
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-21T12:56:00Z'
      message: Kubernetes APIServer load balancer is not provisioned; 1h34m since creation.
      reason: WaitingOnInfrastructureReady
      status: 'False'
      type: InfrastructureReady
    ready: false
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
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    name: clusters-sable
    uid: 8e10e7f2-06ac-5f9e-ab80-a412c5d020e6
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-04-21T12:55:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: sable-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      controller: true
      kind: HostedCluster
      name: sable
      uid: bef7ca0d-b6ce-5994-94f6-3ea2983aafa8
    uid: b27ad974-c476-5e3f-82bd-87c47bd154b2
  spec:
    clusterName: sable
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      status: 'False'
      type: Ready
    replicas: 0
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-04-21T12:56:00Z'
    generation: 1
    name: kube-apiserver
    namespace: clusters-sable
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      controller: true
      kind: HostedControlPlane
      name: sable
      uid: 2458d64c-25e5-56e3-ad5b-9c918d7ca6ba
    uid: 95d671e4-1d92-5526-9ad0-ede110436635
  spec:
    ports:
    - port: 443
    selector:
      app: kube-apiserver
    type: LoadBalancer
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-sable
    uid: a27338ec-1030-5619-8c7e-50a19c22225e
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
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T12:55:00Z'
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
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator-6mk77gz82-xknwd
    namespace: clusters-sable
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-6mk77gz82
      uid: 29ec4bd5-4987-5720-80d8-894524c06d28
    uid: 471e3b2a-3882-5d3c-8dce-c4f85a77c037
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-04-21T12:55:00Z'
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-sable
    uid: ea284fc6-dcec-5bee-a2f0-e608b8c3553d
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
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T12:55:00Z'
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
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api-snx7zsj8z-jlwj7
    namespace: clusters-sable
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: cluster-api-snx7zsj8z
      uid: c59d9813-2543-509d-a83e-90814dfe24a8
    uid: b707d2ba-5cfa-59c8-904f-40fca64f11a0
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-04-21T12:55:00Z'
    phase: Running
kind: List
