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
    - lastTransitionTime: '2026-04-21T11:10:00Z'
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
    - startedTime: '2026-04-21T11:10:00Z'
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
    - lastTransitionTime: '2026-04-21T12:40:00Z'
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
    - lastTransitionTime: '2026-04-21T12:45:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2026-04-21T12:45:00Z'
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
    updatedMachineCount: 0
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-a1
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b2
      machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-b2
      machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-worker-b2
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
      timeAdded: '2026-04-21T12:50:00Z'
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: machine-config-daemon
    name: machine-config-daemon
    namespace: openshift-machine-config-operator
    uid: 4d188e09-3bbc-5730-82db-8a32a18b26fd
  spec:
    selector:
      matchLabels:
        app: machine-config-daemon
    template:
      metadata:
        labels:
          app: machine-config-daemon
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
      app: machine-config-daemon
    name: machine-config-daemon-bfwdb
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: machine-config-daemon
      uid: 4d188e09-3bbc-5730-82db-8a32a18b26fd
    uid: 9eec595b-8387-5644-9c11-76f87cf88fa2
  spec:
    containers:
    - image: registry.corp.example/mirror/machine-config-daemon:v1
      name: machine-config-daemon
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
    - image: registry.corp.example/mirror/machine-config-daemon:v1
      name: machine-config-daemon
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
kind: List
