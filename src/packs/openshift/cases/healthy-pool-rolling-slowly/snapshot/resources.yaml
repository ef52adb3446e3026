apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: 16a0c256-0f7c-4ba5-b360-218afb002dfa
  spec:
    channel: stable-4.18
    clusterID: b73d482e-80ef-42c9-befb-66aba3406f33
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Done applying 4.18.12
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Cluster version is 4.18.12
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: 'Unable to retrieve available updates: Get "https://updates.corp.example/graph": dial tcp 198.51.100.9:443: i/o timeout'
      reason: RemoteFailed
      status: 'False'
      type: RetrievedUpdates
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      version: 4.18.12
    history:
    - completionTime: '2026-02-05T11:20:00Z'
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      startedTime: '2026-02-05T10:20:00Z'
      state: Completed
      version: 4.18.12
    observedGeneration: 1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: etcd
    uid: 9579b6f9-6b4c-4ffc-9433-ca250afbfd2b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    relatedObjects:
    - group: ''
      name: openshift-etcd
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: kube-apiserver
    uid: 24aeb324-5600-4f12-ab32-275d5ad07fe3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    relatedObjects:
    - group: ''
      name: openshift-kube-apiserver
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: machine-config
    uid: 7950f83e-a516-462c-a3d3-36e5c917a793
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    relatedObjects:
    - group: ''
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      operator.machineconfiguration.openshift.io/required-for-upgrade: ''
    name: master
    uid: 759b1f78-64d9-4388-9407-59d817af3f75
  spec:
    configuration:
      name: rendered-master-b71e
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Updated
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: NodeDegraded
    configuration:
      name: rendered-master-b71e
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: worker
    uid: 3610655b-04c5-42ff-a679-c7f149ba246d
  spec:
    configuration:
      name: rendered-worker-b71e
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:45:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2026-03-17T08:45:00Z'
      message: All nodes are updating to rendered-worker-b71e
      status: 'True'
      type: Updating
    - lastTransitionTime: '2026-03-17T08:45:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: NodeDegraded
    configuration:
      name: rendered-worker-09ac
    degradedMachineCount: 0
    machineCount: 9
    observedGeneration: 1
    readyMachineCount: 7
    unavailableMachineCount: 1
    updatedMachineCount: 7
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: wrk-0
    uid: 23760616-bb47-44ce-8c98-42d90891f7f0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T08:52:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: wrk-1
    uid: e69e7cf7-8714-4958-9f8b-0afced93a898
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T09:04:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: wrk-2
    uid: e66a4403-ed45-4803-905a-b687b42269d4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T09:16:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: wrk-3
    uid: 2151cc56-7556-4dc9-aa55-0ee09d8ac289
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T09:28:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: wrk-4
    uid: 6849cf98-8aa6-4d51-ad61-01f1f46faecb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T09:40:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: wrk-5
    uid: 47d6ade2-7c50-429b-a47d-1b0a3481faa3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T09:52:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: wrk-6
    uid: 84975738-0063-412e-b89f-c16ec97e6c9a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T10:04:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-09ac
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-09ac
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Working
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: wrk-7
    uid: 8259f6a2-760a-4ccb-bc8c-73063201ee6c
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-09ac
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-09ac
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-worker-09ac
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-09ac
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: wrk-8
    uid: 7cb333f6-ee21-437e-b8c8-0b16a2545d13
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: machine-config-controller
    name: machine-config-controller
    namespace: openshift-machine-config-operator
    uid: 72f7c764-537b-4901-b7f9-0c1ce0042df9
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
        - image: registry.corp.example/mirror/machine-config-controller:v1
          name: machine-config-controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "machine-config-controller-88w9ltwxw" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: machine-config-controller
      pod-template-hash: 88w9ltwxw
    name: machine-config-controller-88w9ltwxw
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-config-controller
      uid: 72f7c764-537b-4901-b7f9-0c1ce0042df9
    uid: 764cf8a9-93ec-42c9-aa04-ab58eea77ab2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-config-controller
        pod-template-hash: 88w9ltwxw
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: machine-config-controller
      pod-template-hash: 88w9ltwxw
    name: machine-config-controller-88w9ltwxw-7bkkh
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-config-controller-88w9ltwxw
      uid: 764cf8a9-93ec-42c9-aa04-ab58eea77ab2
    uid: 41649ff3-be09-488d-a22d-0ad879e25911
  spec:
    containers:
    - image: registry.corp.example/mirror/machine-config-controller:v1
      name: machine-config-controller
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/machine-config-controller:v1
      name: machine-config-controller
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cart
    name: cart
    namespace: shop
    uid: c47e7487-6e84-49ef-8a8f-5f2c11d7b2dd
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: cart
    template:
      metadata:
        labels:
          app: cart
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "cart-2cxqdhhsr" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cart
      pod-template-hash: 2cxqdhhsr
    name: cart-2cxqdhhsr
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cart
      uid: c47e7487-6e84-49ef-8a8f-5f2c11d7b2dd
    uid: 4be5c1ce-ed76-420e-9f8e-02596eb3856c
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: cart
        pod-template-hash: 2cxqdhhsr
  status:
    availableReplicas: 2
    readyReplicas: 2
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: cart
      pod-template-hash: 2cxqdhhsr
    name: cart-2cxqdhhsr-kd6pb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-2cxqdhhsr
      uid: 4be5c1ce-ed76-420e-9f8e-02596eb3856c
    uid: 4b18b27c-0fc9-4d75-b944-8f60ace02716
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: wrk-7
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T10:19:18Z'
    labels:
      app: cart
      pod-template-hash: 2cxqdhhsr
    name: cart-2cxqdhhsr-7x5f8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-2cxqdhhsr
      uid: 4be5c1ce-ed76-420e-9f8e-02596eb3856c
    uid: 840c3c5d-b0da-4d35-9753-ab052e695d7d
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: wrk-6
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T10:19:18Z'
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
          startedAt: '2026-03-17T10:19:24Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: cart
    namespace: shop
    uid: df0afe2a-00af-409f-85d4-966ad4468e57
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: cart
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:19:18Z'
      reason: InsufficientPods
      status: 'False'
      type: DisruptionAllowed
    currentHealthy: 1
    desiredHealthy: 1
    disruptionsAllowed: 0
    expectedPods: 2
    observedGeneration: 1
kind: List
