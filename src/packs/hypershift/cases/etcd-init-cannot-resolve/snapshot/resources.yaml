apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-04-21T13:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: sole
    namespace: clusters
    uid: 3933a4fa-e722-508f-adab-a1f37f424fa8
  spec:
    infraID: sole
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
    - lastTransitionTime: '2026-04-21T13:22:00Z'
      message: Waiting for etcd to reach quorum
      reason: EtcdWaitingForQuorum
      status: 'False'
      type: EtcdAvailable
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
      hypershift.openshift.io/cluster: clusters/sole
    creationTimestamp: '2026-04-21T13:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: sole
    namespace: clusters-sole
    uid: 1fb56ab5-ef29-59c0-aa89-e1388471c98b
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
    - lastTransitionTime: '2026-04-21T13:22:00Z'
      message: Waiting for etcd to reach quorum
      reason: EtcdWaitingForQuorum
      status: 'False'
      type: EtcdAvailable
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
    name: clusters-sole
    uid: 36b2769a-df29-53c5-84f5-ad8915f995a1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-04-21T13:22:00Z'
    generation: 1
    labels:
      app: etcd
    name: etcd
    namespace: clusters-sole
    uid: 9e6b0582-53b8-5614-9dad-8d6cca527adf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: etcd
    template:
      metadata:
        labels:
          app: etcd
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T13:22:00Z'
    generation: 1
    labels:
      app: etcd
    name: etcd-0
    namespace: clusters-sole
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: StatefulSet
      name: etcd
      uid: 9e6b0582-53b8-5614-9dad-8d6cca527adf
    uid: 6a081981-ff99-51bb-bdad-cd3482199411
  spec:
    containers:
    - image: registry.corp.example/mirror/etcd:v1
      name: etcd
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:22:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T13:22:00Z'
      message: 'containers with unready status: [etcd]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/etcd:v1
      name: etcd
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: '2026-04-21T13:22:00Z'
    initContainerStatuses:
    - lastState:
        terminated:
          exitCode: 1
          finishedAt: '2026-04-21T14:28:00Z'
          message: 'Error: failed to resolve DNS name etcd-0.etcd-discovery.clusters-sole.svc: lookup: no such host'
          reason: Error
      name: ensure-dns
      ready: false
      restartCount: 16
      state:
        waiting:
          reason: CrashLoopBackOff
    phase: Pending
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: dns-default
    name: dns-default
    namespace: openshift-dns
    uid: 2369a5a4-5780-5e77-a0d3-4d0d2e0b27e6
  spec:
    selector:
      matchLabels:
        app: dns-default
    template:
      metadata:
        labels:
          app: dns-default
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    currentNumberScheduled: 1
    desiredNumberScheduled: 1
    numberAvailable: 1
    numberMisscheduled: 0
    numberReady: 1
    observedGeneration: 1
    updatedNumberScheduled: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: dns-default
    name: dns-default-f2lwv
    namespace: openshift-dns
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: dns-default
      uid: 2369a5a4-5780-5e77-a0d3-4d0d2e0b27e6
    uid: 80979f3a-3441-5ebc-9e13-7169ebaea609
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
