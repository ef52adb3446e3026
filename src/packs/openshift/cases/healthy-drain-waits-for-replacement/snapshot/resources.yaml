apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: version
    uid: 23479f7b-0898-5073-a037-3440f62a6013
  spec:
    clusterID: 0f0e
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Done applying 4.18.9
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: 'Working towards 4.19.3: 711 of 924 done (76% complete), waiting on machine-config'
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: The update channel has not been configured.
      reason: NoChannel
      status: 'False'
      type: RetrievedUpdates
    desired:
      version: 4.19.3
    history:
    - startedTime: '2026-04-21T12:50:00Z'
      state: Partial
      version: 4.19.3
    - completionTime: '2026-03-10T23:20:00Z'
      startedTime: '2026-03-10T22:30:00Z'
      state: Completed
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: machine-config
    uid: 81f9455b-ea17-5618-bb02-2dac8251af6c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T13:55:00Z'
      message: Working towards 4.19.3
      status: 'True'
      type: Progressing
    relatedObjects:
    - group: ''
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: worker
    uid: 39bc82be-cfaf-52d9-b670-52561d73f15f
  spec:
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:00:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2026-04-21T14:00:00Z'
      status: 'True'
      type: Updating
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: NodeDegraded
    degradedMachineCount: 0
    machineCount: 3
    updatedMachineCount: 1
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-a1
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b2
      machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-b2
      machineconfiguration.openshift.io/state: Working
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: w-1
    uid: 8442560d-b05d-5a63-b5d8-2830b39f379c
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: '2026-04-21T14:24:00Z'
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: ledger
    name: ledger
    namespace: db
    uid: 87d57c2f-29ad-550f-b29d-a35d7e6f786f
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: ledger
    template:
      metadata:
        labels:
          app: ledger
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 2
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
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: ledger
    name: ledger-l8tgvr98h-qvh9g
    namespace: db
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: ledger-l8tgvr98h
      uid: b16d0f78-769c-5169-8468-9c9e7d3b60c9
    uid: 7ac0f5d8-69a8-5fac-8834-d91f8ba1a9ce
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: w-1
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
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T14:25:00Z'
    generation: 1
    labels:
      app: ledger
    name: ledger-x-new
    namespace: db
    uid: 3e2bfc4c-6582-5122-b241-cb3691015f49
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: w-2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:25:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:25:00Z'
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
          startedAt: '2026-04-21T14:25:00Z'
    phase: Running
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: ledger
    namespace: db
    uid: 5f2ab586-e98b-5632-89ac-2d74acc745d0
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: ledger
  status:
    currentHealthy: 1
    desiredHealthy: 1
    disruptionsAllowed: 0
    expectedPods: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: machine-config-controller
    name: machine-config-controller
    namespace: openshift-machine-config-operator
    uid: 4a182ed0-fba4-54ad-9f1f-5b758f6923f7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-config-controller
    template:
      metadata:
        labels:
          app: machine-config-controller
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
      app: machine-config-controller
    name: machine-config-controller-4wpl9wcmd-x229s
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: machine-config-controller-4wpl9wcmd
      uid: 769d0aaa-8609-5552-a4dc-f8bf650a3188
    uid: 7955928f-97f3-5157-a04e-2040c10856ae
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
