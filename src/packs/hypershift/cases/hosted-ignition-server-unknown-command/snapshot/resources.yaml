apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: ibis
    namespace: clusters
    uid: 9cc34435-b6c9-5636-8b23-3f012a17cc37
  spec:
    infraID: ibis
    platform:
      type: AWS
    release:
      image: r:4.18.9
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionAvailable
    version:
      desired:
        image: r:4.18.9
      history:
      - image: r:4.18.9
        startedTime: '2026-04-21T12:50:00Z'
        state: Partial
        version: 4.18.9
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/ibis
    creationTimestamp: '2026-04-21T12:50:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: ibis
    namespace: clusters-ibis
    uid: c7f4cf8c-0a6b-5654-8fad-a74a7e02a758
  spec:
    platform:
      type: AWS
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      reason: FromClusterVersion
      status: 'False'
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
    creationTimestamp: '2026-04-21T12:50:00Z'
    generation: 1
    name: clusters-ibis
    uid: ec98db08-52a3-5028-b4fd-b1d1c0d39a75
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-04-21T12:50:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: ibis-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      controller: true
      kind: HostedCluster
      name: ibis
      uid: 9cc34435-b6c9-5636-8b23-3f012a17cc37
    uid: c19d9e1d-efc3-57f2-9e4d-425c32a00583
  spec:
    clusterName: ibis
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: ignitionNotReached
      status: 'False'
      type: ReachedIgnitionEndpoint
    replicas: 0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    labels:
      app: ignition-server
    name: ignition-server
    namespace: clusters-ibis
    uid: 6af9b72d-91ae-59cf-8ed2-f206540b95da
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
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T13:05:00Z'
      message: ReplicaSet "ignition-server-56nkffw8p" has timed out progressing.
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
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    labels:
      app: ignition-server
    name: ignition-server-56nkffw8p-d2csk
    namespace: clusters-ibis
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ignition-server-56nkffw8p
      uid: 41b8f5ed-5029-559d-aa8f-6c6df65d560c
    uid: 1f90dd6e-a146-5670-bbb8-17bad8b4c587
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
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      lastState:
        terminated:
          exitCode: 1
          finishedAt: '2026-04-21T14:28:00Z'
          reason: Error
          startedAt: '2026-04-21T14:27:00Z'
      name: manager
      ready: false
      restartCount: 40
      state:
        waiting:
          message: back-off 5m0s restarting failed container=manager
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-ibis
    uid: e8d55c3f-323a-5ab0-9966-9166403a9349
  spec:
    replicas: 1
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
      app: kube-apiserver
    name: kube-apiserver-kwnvxjgcm-8nlcv
    namespace: clusters-ibis
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-kwnvxjgcm
      uid: c0412360-9385-534c-86de-59ed0ddf213b
    uid: 415e8df4-12be-517e-bf66-6a178c7faea4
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
