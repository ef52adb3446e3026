apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: quoll
    namespace: clusters
    uid: b7adaf9c-1fd9-5777-b500-be87fff71354
  spec:
    infraID: quoll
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
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-21T11:50:00Z'
      message: kube-apiserver deployment has 1 unavailable replicas
      reason: UnavailableReplicas
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    version:
      desired:
        image: r:4.19.3
      history:
      - image: r:4.19.3
        startedTime: '2026-04-21T11:40:00Z'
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
      hypershift.openshift.io/cluster: clusters/quoll
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: quoll
    namespace: clusters-quoll
    uid: d1668584-0792-53dd-bc56-19b2c2b2cb59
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
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-21T11:50:00Z'
      message: kube-apiserver deployment has 1 unavailable replicas
      reason: UnavailableReplicas
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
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
    name: clusters-quoll
    uid: fb2ac80c-1c06-5631-b666-202df3882a46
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
    name: quoll-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      controller: true
      kind: HostedCluster
      name: quoll
      uid: b7adaf9c-1fd9-5777-b500-be87fff71354
    uid: 2a84df47-4286-5c0c-98b6-32ee93e5f3ea
  spec:
    clusterName: quoll
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Ready
    replicas: 2
    version: 4.18.9
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-quoll
    uid: b79e2b63-8eb6-5e15-ae28-8c963263580d
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: kube-apiserver
    template:
      metadata:
        labels:
          app: kube-apiserver
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-04-21T11:50:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      message: ReplicaSet "kube-apiserver-t78h7c4tw" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 3
    unavailableReplicas: 1
    updatedReplicas: 3
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T11:50:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver-t78h7c4tw-72gxc
    namespace: clusters-quoll
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-t78h7c4tw
      uid: d10f747b-fe4f-5fe8-9149-ba6ca05fddf4
    uid: 01a18055-cb08-5cb5-abc2-4c56c55bbfd7
  spec:
    containers:
    - image: registry.corp.example/mirror/kube-apiserver:v1
      name: kube-apiserver
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:50:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      message: 'containers with unready status: [kube-apiserver]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/kube-apiserver:v1
      lastState:
        terminated:
          exitCode: 1
          finishedAt: '2026-04-21T14:28:00Z'
          reason: Error
          startedAt: '2026-04-21T14:27:00Z'
      name: kube-apiserver
      ready: false
      restartCount: 40
      state:
        waiting:
          message: back-off 5m0s restarting failed container=kube-apiserver
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: redhat-marketplace-catalog
    name: redhat-marketplace-catalog
    namespace: clusters-quoll
    uid: 1c35e44c-dee0-533f-89c3-326cd8c9d7cf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: redhat-marketplace-catalog
    template:
      metadata:
        labels:
          app: redhat-marketplace-catalog
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-07T17:10:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-07T17:20:00Z'
      message: ReplicaSet "redhat-marketplace-catalog-4l6rlm4qr" has timed out progressing.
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
    creationTimestamp: '2026-04-07T17:10:00Z'
    generation: 1
    labels:
      app: redhat-marketplace-catalog
    name: redhat-marketplace-catalog-4l6rlm4qr-n27mt
    namespace: clusters-quoll
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: redhat-marketplace-catalog-4l6rlm4qr
      uid: 7cdc21e4-ec27-519b-baf0-2228caac6572
    uid: 854a685f-c0b6-5b89-a4bb-420adca56661
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-07T17:10:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-07T17:10:00Z'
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
        waiting:
          message: Back-off pulling image "registry.redhat.io/redhat/redhat-marketplace-index:v4.18"
          reason: ImagePullBackOff
    phase: Pending
kind: List
