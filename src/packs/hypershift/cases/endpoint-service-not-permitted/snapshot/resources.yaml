apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-04-21T13:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: myna
    namespace: clusters
    uid: 9a5cda13-cd68-555b-9c54-fc0d1080903c
  spec:
    infraID: myna
    platform:
      type: AWS
    release:
      image: r:4.18.9
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      message: Waiting for hosted control plane kubeconfig to be created
      reason: KubeconfigWaitingForCreate
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-21T13:24:00Z'
      message: 'private-router: UnauthorizedOperation'
      reason: AWSError
      status: 'False'
      type: AWSEndpointServiceAvailable
    version:
      desired:
        image: r:4.18.9
      history:
      - image: r:4.18.9
        startedTime: '2026-04-21T13:20:00Z'
        state: Partial
        version: 4.18.9
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/myna
    creationTimestamp: '2026-04-21T13:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: myna
    namespace: clusters-myna
    uid: f5fb5f46-bb55-546b-b61c-8b6b8747d439
  spec:
    platform:
      type: AWS
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      message: Waiting for hosted control plane kubeconfig to be created
      reason: KubeconfigWaitingForCreate
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T13:20:00Z'
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-21T13:24:00Z'
      message: 'private-router: UnauthorizedOperation'
      reason: AWSError
      status: 'False'
      type: AWSEndpointServiceAvailable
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
    creationTimestamp: '2026-04-21T13:20:00Z'
    generation: 1
    name: clusters-myna
    uid: eddafd13-8f25-5615-9844-7fec95914783
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: AWSEndpointService
  metadata:
    creationTimestamp: '2026-04-21T13:23:00Z'
    finalizers:
    - hypershift.openshift.io/hypershift-operator-finalizer
    generation: 1
    name: private-router
    namespace: clusters-myna
    uid: 9365995d-7869-54af-a0c0-de957556d8c1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:24:00Z'
      message: UnauthorizedOperation
      reason: AWSError
      status: 'False'
      type: AWSEndpointServiceAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-04-21T13:21:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-myna
    uid: 9a99f46e-15af-5dab-b069-98791056ad75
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
    - lastTransitionTime: '2026-04-21T13:21:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T13:21:00Z'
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
    creationTimestamp: '2026-04-21T13:21:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator-wzwhzg542-dndfc
    namespace: clusters-myna
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-wzwhzg542
      uid: e16cce9b-4a21-515f-9927-c571e00071bd
    uid: fb5e7051-9816-5e06-9735-441aef256294
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:21:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T13:21:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-04-21T13:21:00Z'
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-04-21T13:30:00Z'
    generation: 1
    labels:
      app: ignition-server
    name: ignition-server
    namespace: clusters-myna
    uid: f8f8072a-302f-5dc8-b35f-0bff849d7515
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ignition-server
    template:
      metadata:
        labels:
          app: ignition-server
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:30:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T13:40:00Z'
      message: ReplicaSet "ignition-server-bsk4s7t9n" has timed out progressing.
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
    creationTimestamp: '2026-04-21T13:30:00Z'
    generation: 1
    labels:
      app: ignition-server
    name: ignition-server-bsk4s7t9n-pqqk2
    namespace: clusters-myna
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ignition-server-bsk4s7t9n
      uid: 89442b40-3d2f-571e-88e2-a22195af618b
    uid: 342037a1-5410-5d5c-86f3-2fb4ff6e6184
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T13:30:00Z'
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
          startedAt: '2026-04-21T13:30:00Z'
    phase: Running
kind: List
