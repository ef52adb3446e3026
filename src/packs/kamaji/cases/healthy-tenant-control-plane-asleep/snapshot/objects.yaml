apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-09-03T03:00:00Z'
    generation: 1
    labels:
      app: kamaji
      app.kubernetes.io/name: kamaji
    name: kamaji
    namespace: kamaji-system
    resourceVersion: '868312'
    uid: 56ac1569-da0f-437b-a582-fb6b9f949bc9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kamaji
    template:
      metadata:
        labels:
          app: kamaji
          app.kubernetes.io/name: kamaji
      spec:
        containers:
        - image: clastix/kamaji:edge-25.4.1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-09-03T04:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-09-03T03:00:00Z'
      message: ReplicaSet "kamaji-shsmtxd56w" has successfully progressed.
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
    creationTimestamp: '2025-09-03T03:00:00Z'
    generation: 1
    name: kamaji-shsmtxd56w
    namespace: kamaji-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kamaji
      uid: 56ac1569-da0f-437b-a582-fb6b9f949bc9
    resourceVersion: '16485709'
    uid: c0c0a852-0810-4096-8993-24f770cd3824
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kamaji
        pod-template-hash: shsmtxd56w
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-02-18T03:00:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '1631234'
    uid: 310ad85d-bef2-4664-b0ae-708f30428d38
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-02-18T03:00:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-02-18T03:00:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-09-06T02:59:30Z'
      lastTransitionTime: '2025-02-18T03:00:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-09-03T03:00:00Z'
    labels:
      app: kamaji
      app.kubernetes.io/name: kamaji
      pod-template-hash: shsmtxd56w
    name: kamaji-shsmtxd56w-qjmg5
    namespace: kamaji-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kamaji-shsmtxd56w
      uid: c0c0a852-0810-4096-8993-24f770cd3824
    resourceVersion: '12228993'
    uid: 8ccbf17d-b3f0-4b2e-ac13-dccfc3ae83b1
  spec:
    containers:
    - image: clastix/kamaji:edge-25.4.1
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-09-03T04:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-03T03:00:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: clastix/kamaji:edge-25.4.1
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-09-03T03:43:12Z'
    phase: Running
    startTime: '2025-09-03T03:00:00Z'
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2025-09-03T03:00:00Z'
    generation: 1
    labels:
      app: kamaji-etcd
    name: kamaji-etcd
    namespace: kamaji-system
    resourceVersion: '7487687'
    uid: 446dcf52-7dec-4ed0-aedc-46c8bb6c2578
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kamaji-etcd
    template:
      metadata:
        labels:
          app: kamaji-etcd
      spec:
        containers:
        - image: quay.io/coreos/etcd:v3.5.17
          name: etcd
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-09-03T03:00:00Z'
    labels:
      app: kamaji-etcd
    name: kamaji-etcd-0
    namespace: kamaji-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kamaji-etcd
      uid: 446dcf52-7dec-4ed0-aedc-46c8bb6c2578
    resourceVersion: '3585664'
    uid: e9aafeb5-f779-48d3-98b0-1cd2895933fc
  spec:
    containers:
    - image: quay.io/coreos/etcd:v3.5.17
      name: etcd
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-09-03T04:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-03T03:00:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/coreos/etcd:v3.5.17
      name: etcd
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-09-03T03:43:12Z'
    phase: Running
    startTime: '2025-09-03T03:00:00Z'
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: DataStore
  metadata:
    creationTimestamp: '2025-07-28T03:00:00Z'
    generation: 1
    name: default
    resourceVersion: '8539578'
    uid: 789cd6a2-087d-4f23-bdeb-bdbc0ca36f2c
  spec:
    driver: etcd
    endpoints:
    - kamaji-etcd-0.kamaji-etcd.kamaji-system.svc.cluster.local:2379
  status:
    usedBy:
    - tenant-blue/blue
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2025-07-28T03:00:00Z'
    name: tenant-blue
    resourceVersion: '15351035'
    uid: cc0fb080-a582-4379-bc6b-bc54b700da60
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: TenantControlPlane
  metadata:
    creationTimestamp: '2025-07-28T03:00:00Z'
    finalizers:
    - finalizer.kamaji.clastix.io
    - finalizer.kamaji.clastix.io/soot
    generation: 1
    name: blue
    namespace: tenant-blue
    resourceVersion: '13235948'
    uid: 09b23a57-8ca3-4e12-a32a-33f5d1acba87
  spec:
    controlPlane:
      deployment:
        replicas: 1
      service:
        serviceType: LoadBalancer
    dataStore: default
    kubernetes:
      version: v1.31.4
  status:
    controlPlaneEndpoint: 192.0.2.44:6443
    kubernetesResources:
      deployment:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: '2025-09-03T04:26:24Z'
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: 'True'
          type: Available
        - lastTransitionTime: '2025-09-03T03:00:00Z'
          message: ReplicaSet "blue-mh7nrjvppj" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: 'True'
          type: Progressing
        name: blue
        namespace: tenant-blue
        observedGeneration: 1
        readyReplicas: 1
        replicas: 1
        selector: kamaji.clastix.io/name=blue
        updatedReplicas: 1
      version:
        status: Ready
        version: v1.31.4
    storage:
      dataStoreName: default
      driver: etcd
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-09-03T03:00:00Z'
    generation: 1
    labels:
      app: blue
      kamaji.clastix.io/name: blue
    name: blue
    namespace: tenant-blue
    ownerReferences:
    - apiVersion: kamaji.clastix.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TenantControlPlane
      name: blue
      uid: 09b23a57-8ca3-4e12-a32a-33f5d1acba87
    resourceVersion: '8612912'
    uid: 613fe3f5-68ea-4267-8d76-9907e2f1b60e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: blue
    template:
      metadata:
        labels:
          app: blue
          kamaji.clastix.io/name: blue
      spec:
        containers:
        - image: registry.k8s.io/kube-apiserver:v1.31.4
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-09-03T04:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-09-03T03:00:00Z'
      message: ReplicaSet "blue-mh7nrjvppj" has successfully progressed.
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
    creationTimestamp: '2025-09-03T03:00:00Z'
    generation: 1
    name: blue-mh7nrjvppj
    namespace: tenant-blue
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: blue
      uid: 613fe3f5-68ea-4267-8d76-9907e2f1b60e
    resourceVersion: '1736332'
    uid: 6798aaac-9cea-4f2b-9645-8636398de844
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: blue
        pod-template-hash: mh7nrjvppj
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-09-03T03:00:00Z'
    labels:
      app: blue
      kamaji.clastix.io/name: blue
      pod-template-hash: mh7nrjvppj
    name: blue-mh7nrjvppj-xxj99
    namespace: tenant-blue
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: blue-mh7nrjvppj
      uid: 6798aaac-9cea-4f2b-9645-8636398de844
    resourceVersion: '9534545'
    uid: b4be3eb6-38d4-4023-9229-103467e5145e
  spec:
    containers:
    - image: registry.k8s.io/kube-apiserver:v1.31.4
      name: kube-apiserver
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-09-03T04:26:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-03T03:00:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.k8s.io/kube-apiserver:v1.31.4
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-09-03T03:43:12Z'
    phase: Running
    startTime: '2025-09-03T03:00:00Z'
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2025-07-28T03:00:00Z'
    name: tenant-slate
    resourceVersion: '10218275'
    uid: c7b5a105-053b-4f03-8767-c133b26d16eb
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: TenantControlPlane
  metadata:
    creationTimestamp: '2025-07-28T03:00:00Z'
    finalizers:
    - finalizer.kamaji.clastix.io
    generation: 1
    name: slate
    namespace: tenant-slate
    resourceVersion: '7325948'
    uid: 692a697c-ff6f-4ed1-834f-aaf976b0d269
  spec:
    controlPlane:
      deployment:
        replicas: 0
      service:
        serviceType: LoadBalancer
    dataStore: default
    kubernetes:
      version: v1.31.4
  status:
    controlPlaneEndpoint: 192.0.2.45:6443
    kubernetesResources:
      deployment:
        conditions:
        - lastTransitionTime: '2025-09-03T04:26:24Z'
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: 'True'
          type: Available
        - lastTransitionTime: '2025-09-03T03:00:00Z'
          message: ReplicaSet "slate-tz7qn4wmx5" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: 'True'
          type: Progressing
        name: slate
        namespace: tenant-slate
        observedGeneration: 1
        selector: kamaji.clastix.io/name=slate
      version:
        status: Sleeping
        version: v1.31.4
    storage:
      dataStoreName: default
      driver: etcd
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-09-03T03:00:00Z'
    generation: 1
    labels:
      app: slate
      kamaji.clastix.io/name: slate
    name: slate
    namespace: tenant-slate
    ownerReferences:
    - apiVersion: kamaji.clastix.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TenantControlPlane
      name: slate
      uid: 692a697c-ff6f-4ed1-834f-aaf976b0d269
    resourceVersion: '2785371'
    uid: 3acd2bc1-3fc4-4508-bc28-95547f968514
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: slate
    template:
      metadata:
        labels:
          app: slate
          kamaji.clastix.io/name: slate
      spec:
        containers:
        - image: registry.k8s.io/kube-apiserver:v1.31.4
          name: kube-apiserver
  status:
    conditions:
    - lastTransitionTime: '2025-09-03T04:26:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-09-03T03:00:00Z'
      message: ReplicaSet "slate-tz7qn4wmx5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
kind: List
