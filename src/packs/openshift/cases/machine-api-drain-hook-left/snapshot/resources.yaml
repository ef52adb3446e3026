apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: 3644afd8-a49d-40ae-a4f0-19b3d79144ef
  spec:
    channel: stable-4.18
    clusterID: d1eef685-6e18-4c84-a297-e53f45d647b2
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
    uid: 3fb497fd-7ee0-4a33-8b2b-40bda05d7c3d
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
    uid: a3c0b1dc-f15d-4cd8-9197-c18be192820d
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
    name: machine-api
    uid: 8db9d284-6f56-40da-8dad-51485a76092c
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
      name: openshift-machine-api
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: machine-api-controllers
    name: machine-api-controllers
    namespace: openshift-machine-api
    uid: 18fa1adc-d48c-4ce3-b748-3419c03db28a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-api-controllers
    template:
      metadata:
        labels:
          app: machine-api-controllers
      spec:
        containers:
        - image: registry.corp.example/mirror/machine-controller:v1
          name: machine-controller
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "machine-api-controllers-sd2hk2867" has successfully progressed.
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
      app: machine-api-controllers
      pod-template-hash: sd2hk2867
    name: machine-api-controllers-sd2hk2867
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-api-controllers
      uid: 18fa1adc-d48c-4ce3-b748-3419c03db28a
    uid: 0821624a-9a53-4e1d-976b-d4942af42a94
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-api-controllers
        pod-template-hash: sd2hk2867
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: machine-api-controllers
      pod-template-hash: sd2hk2867
    name: machine-api-controllers-sd2hk2867-9d5k6
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-api-controllers-sd2hk2867
      uid: 0821624a-9a53-4e1d-976b-d4942af42a94
    uid: 7a017f7a-ea8a-4989-afe5-62e8052672ef
  spec:
    containers:
    - image: registry.corp.example/mirror/machine-controller:v1
      name: machine-controller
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
    - image: registry.corp.example/mirror/machine-controller:v1
      name: machine-controller
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: ruff-storage
    namespace: openshift-machine-api
    uid: 4ce3f704-a6bb-414e-b496-e0e482d4e77b
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-17T07:00:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: ruff-storage-b7x2n
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: ruff-storage
      uid: 4ce3f704-a6bb-414e-b496-e0e482d4e77b
    uid: 25d10d64-93d2-443e-be3f-637196119c5b
  spec:
    lifecycleHooks: {}
    providerID: cloud:///ruff-storage-b7x2n
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T07:00:00Z'
      status: 'True'
      type: Drainable
    - lastTransitionTime: '2026-03-17T07:00:00Z'
      status: 'True'
      type: Terminable
    - lastTransitionTime: '2026-03-17T07:00:00Z'
      status: 'True'
      type: InstanceExists
    nodeRef:
      kind: Node
      name: ruff-storage-b7x2n
    phase: Running
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-17T07:05:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: ruff-storage-b7x2n
    uid: c0a5016e-ebbb-4c38-b570-e6a9da8c5cb2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T07:05:00Z'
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
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: ruff-storage-k4m8q
    uid: d74fe77c-5be1-4ee0-8452-7fe376b3ecd0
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
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T06:59:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: ruff-storage-k4m8q
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: ruff-storage
      uid: 4ce3f704-a6bb-414e-b496-e0e482d4e77b
    uid: c96208b5-c3f7-4b11-a7d2-907432c93205
  spec:
    lifecycleHooks:
      preDrain:
      - name: MigrateReplicas
        owner: storage-migrator
    providerID: cloud:///ruff-storage-k4m8q
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: 'Drain operation currently blocked by: [{Name:MigrateReplicas Owner:storage-migrator}]'
      reason: HookPresent
      severity: Warning
      status: 'False'
      type: Drainable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InstanceExists
    nodeRef:
      kind: Node
      name: ruff-storage-k4m8q
    phase: Deleting
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: ruff-master-0
    namespace: openshift-machine-api
    uid: f0bf955d-3b21-4d76-838d-936a40331103
  spec:
    lifecycleHooks:
      preDrain:
      - name: EtcdQuorumOperator
        owner: clusteroperator/etcd
    providerID: cloud:///ruff-master-0
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: 'Drain operation currently blocked by: [{Name:EtcdQuorumOperator Owner:clusteroperator/etcd}]'
      reason: HookPresent
      severity: Warning
      status: 'False'
      type: Drainable
    nodeRef:
      kind: Node
      name: ruff-master-0
    phase: Running
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: ruff-master-0
    uid: cdcd0023-dfc4-451b-b15c-3dd558fb20c5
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
kind: List
