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
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Cluster version is 4.18.9
      status: 'False'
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
      version: 4.18.9
    history:
    - completionTime: '2026-03-10T23:20:00Z'
      startedTime: '2026-03-10T22:30:00Z'
      state: Completed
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
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      status: 'True'
      type: Updating
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: NodeDegraded
    degradedMachineCount: 0
    machineCount: 40
    updatedMachineCount: 33
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-a1
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b2
      machineconfiguration.openshift.io/state: Working
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: w-34
    uid: 9a3c31e4-6e5d-511a-99f8-173a418ccda3
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: '2026-04-21T14:22:00Z'
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:27:00Z'
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: Ready
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: dns
    uid: a9d02cba-eacf-58e3-96e2-d5f26d59dd0f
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
    - lastTransitionTime: '2026-04-21T14:27:00Z'
      message: Have 39 available DNS pods, want 40
      reason: DNSReportsProgressingIsTrue
      status: 'True'
      type: Progressing
    relatedObjects:
    - group: ''
      name: openshift-dns
      resource: namespaces
    - group: ''
      name: openshift-dns-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: network
    uid: 2c3f96f2-5ea3-5d60-9033-3e1465252ee8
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
    - lastTransitionTime: '2026-04-21T09:40:00Z'
      message: DaemonSet "/openshift-multus/multus" is not available (awaiting 1 nodes)
      reason: Deploying
      status: 'True'
      type: Progressing
    relatedObjects:
    - group: ''
      name: openshift-multus
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: multus
    name: multus
    namespace: openshift-multus
    uid: 16773efb-5366-522d-85de-9407bfcb0b2b
  spec:
    selector:
      matchLabels:
        app: multus
    template:
      metadata:
        labels:
          app: multus
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    currentNumberScheduled: 40
    desiredNumberScheduled: 40
    numberAvailable: 39
    numberMisscheduled: 0
    numberReady: 39
    observedGeneration: 1
    updatedNumberScheduled: 40
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T14:27:00Z'
    generation: 1
    labels:
      app: multus
    name: multus-grvj4
    namespace: openshift-multus
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: multus
      uid: 16773efb-5366-522d-85de-9407bfcb0b2b
    uid: 31898ecf-071e-5198-8c92-71055443fb1d
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: w-34
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:27:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:27:00Z'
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
          startedAt: '2026-04-21T14:27:00Z'
    phase: Running
kind: List
