apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: ecd23da3-e85f-4d3a-a645-9fcc1940931f
  spec:
    channel: stable-4.18
    clusterID: 5c1cafcf-b3a9-46a3-9481-7b0470cf67a8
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
    uid: 39d8627d-8775-4bda-ae7d-3d7d1942923c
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
    uid: 298bad66-415f-4e61-898a-11754a9d302d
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
    uid: 65466c26-69f1-4c1e-9471-547169d63558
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
- apiVersion: config.openshift.io/v1
  kind: Proxy
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: cluster
    uid: 00e0dc58-0203-43ba-8ba2-6fc31136e2dc
  spec:
    httpProxy: http://egress.corp.example:3128
    httpsProxy: http://egress.corp.example:3128
    noProxy: ''
  status:
    httpProxy: http://egress.corp.example:3128
    httpsProxy: http://egress.corp.example:3128
    noProxy: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: machine-api-controllers
    name: machine-api-controllers
    namespace: openshift-machine-api
    uid: 887b0adb-ae65-4c11-880d-b503690a1c50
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
        - env:
          - name: HTTP_PROXY
            value: http://egress.corp.example:3128
          - name: HTTPS_PROXY
            value: http://egress.corp.example:3128
          - name: NO_PROXY
            value: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost
          image: registry.corp.example/mirror/machine-controller:v1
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
      message: ReplicaSet "machine-api-controllers-j4xkqr578" has successfully progressed.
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
      pod-template-hash: j4xkqr578
    name: machine-api-controllers-j4xkqr578
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-api-controllers
      uid: 887b0adb-ae65-4c11-880d-b503690a1c50
    uid: e6dbb487-b65d-4fd3-b29d-ab627cc62ff6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-api-controllers
        pod-template-hash: j4xkqr578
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
      pod-template-hash: j4xkqr578
    name: machine-api-controllers-j4xkqr578-jrqlp
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: machine-api-controllers-j4xkqr578
      uid: e6dbb487-b65d-4fd3-b29d-ab627cc62ff6
    uid: ef7cd121-a23e-412f-9f68-9b3191fbaf1e
  spec:
    containers:
    - env:
      - name: HTTP_PROXY
        value: http://egress.corp.example:3128
      - name: HTTPS_PROXY
        value: http://egress.corp.example:3128
      - name: NO_PROXY
        value: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost
      image: registry.corp.example/mirror/machine-controller:v1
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
    name: stilt-worker
    namespace: openshift-machine-api
    uid: e28b7ad6-1662-4eeb-a704-3f2a858bbeea
  spec:
    replicas: 2
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: stilt-worker-c8n4v
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: stilt-worker
      uid: e28b7ad6-1662-4eeb-a704-3f2a858bbeea
    uid: cce2479f-f754-4de2-a62d-6f5a4dde5246
  spec:
    lifecycleHooks: {}
    providerID: cloud:///stilt-worker-c8n4v
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Drainable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Terminable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InstanceExists
    nodeRef:
      kind: Node
      name: stilt-worker-c8n4v
    phase: Running
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: stilt-worker-c8n4v
    uid: f5ba5c96-7c39-47e1-b7b3-471d88e45496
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
    creationTimestamp: '2026-03-17T09:38:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: stilt-worker-r2j7t
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: stilt-worker
      uid: e28b7ad6-1662-4eeb-a704-3f2a858bbeea
    uid: 29fa5de5-1704-41ce-98d2-343480c40a8c
  spec:
    lifecycleHooks: {}
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:39:00Z'
      message: 'Failed to check if machine exists: Get "https://management.azure.com/subscriptions/0000/resourceGroups/stilt-rg": proxyconnect tcp: dial tcp 10.0.9.4:3128: connect: connection refused'
      reason: ErrorCheckingProvider
      status: Unknown
      type: InstanceExists
kind: List
