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
    - lastTransitionTime: '2026-04-21T10:10:00Z'
      message: 'Working towards 4.19.3: 711 of 924 done (76% complete), waiting on network'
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
    - startedTime: '2026-04-21T10:10:00Z'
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
    - lastTransitionTime: '2026-04-21T11:06:00Z'
      message: DaemonSet "/openshift-ovn-kubernetes/ovnkube-upgrades-prepuller" is not available (awaiting 1 nodes)
      reason: Deploying
      status: 'True'
      type: Progressing
    relatedObjects:
    - group: ''
      name: openshift-ovn-kubernetes
      resource: namespaces
    - group: ''
      name: openshift-network-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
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
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-dns
      resource: namespaces
    - group: ''
      name: openshift-dns-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.3
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: ovnkube-upgrades-prepuller
    name: ovnkube-upgrades-prepuller
    namespace: openshift-ovn-kubernetes
    uid: 64ccc53a-ae86-5a2d-9d5f-93387e8bbb32
  spec:
    selector:
      matchLabels:
        app: ovnkube-upgrades-prepuller
    template:
      metadata:
        labels:
          app: ovnkube-upgrades-prepuller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    currentNumberScheduled: 6
    desiredNumberScheduled: 6
    numberAvailable: 5
    numberMisscheduled: 0
    numberReady: 5
    observedGeneration: 1
    updatedNumberScheduled: 6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T11:06:00Z'
    generation: 1
    labels:
      app: ovnkube-upgrades-prepuller
    name: ovnkube-upgrades-prepuller-k2rn9
    namespace: openshift-ovn-kubernetes
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: DaemonSet
      name: ovnkube-upgrades-prepuller
      uid: 64ccc53a-ae86-5a2d-9d5f-93387e8bbb32
    uid: 19384fdf-4b8c-52a9-b4cd-89995575b3fc
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:06:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T11:06:00Z'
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
          reason: ContainerCreating
    phase: Pending
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: node-a
    uid: 7b3f57fb-ffa8-5ad5-b31e-5647ef0ca37b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
kind: List
