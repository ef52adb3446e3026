apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: bd6f4b01-1d36-413c-b7a0-78293dab77fd
  spec:
    channel: stable-4.18
    clusterID: 05a11242-6953-4390-90a2-0c91d0b3b2e5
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
    uid: 2d962710-5f75-4386-9406-7d2972997f72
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
    uid: a73f6f5a-e411-496c-9e06-6bd3557d7a79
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
    name: openshift-controller-manager
    uid: 13482abf-c0f4-4b73-8568-d1d9cfb38481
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
      name: openshift-controller-manager-operator
      resource: namespaces
    - group: ''
      name: openshift-route-controller-manager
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
      app: openshift-controller-manager-operator
    name: openshift-controller-manager-operator
    namespace: openshift-controller-manager-operator
    uid: f6261f19-4611-470e-b184-c0062dedf407
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: openshift-controller-manager-operator
    template:
      metadata:
        labels:
          app: openshift-controller-manager-operator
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
      message: ReplicaSet "openshift-controller-manager-operator-z6hppqmq8" has successfully progressed.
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
      app: openshift-controller-manager-operator
      pod-template-hash: z6hppqmq8
    name: openshift-controller-manager-operator-z6hppqmq8
    namespace: openshift-controller-manager-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: openshift-controller-manager-operator
      uid: f6261f19-4611-470e-b184-c0062dedf407
    uid: 4664e963-d659-4c93-ba0e-68a49342ab76
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: openshift-controller-manager-operator
        pod-template-hash: z6hppqmq8
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: openshift-controller-manager-operator
      pod-template-hash: z6hppqmq8
    name: openshift-controller-manager-operator-z6hppqmq8-cnt62
    namespace: openshift-controller-manager-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: openshift-controller-manager-operator-z6hppqmq8
      uid: 4664e963-d659-4c93-ba0e-68a49342ab76
    uid: f8fb70cd-cba6-47c1-ba26-86a0ad82cb12
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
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
    - image: registry.corp.example/mirror/manager:v1
      name: manager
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
    generation: 8
    labels:
      app: route-controller-manager
    name: route-controller-manager
    namespace: openshift-route-controller-manager
    uid: 5c56fb17-8244-444e-9fc5-ebcc4604da1e
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: route-controller-manager
    template:
      metadata:
        labels:
          app: route-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      lastUpdateTime: '2026-03-17T10:19:00Z'
      message: ReplicaSet "route-controller-manager-7c5d9f6b8" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 8
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: route-controller-manager
      pod-template-hash: 22b65zbpj
    name: route-controller-manager-22b65zbpj
    namespace: openshift-route-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: route-controller-manager
      uid: 5c56fb17-8244-444e-9fc5-ebcc4604da1e
    uid: 470a0633-cad3-4033-8647-dcf4102dce99
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: route-controller-manager
        pod-template-hash: 22b65zbpj
  status:
    availableReplicas: 2
    readyReplicas: 2
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: route-controller-manager
      pod-template-hash: 22b65zbpj
    name: route-controller-manager-22b65zbpj-sg6q7
    namespace: openshift-route-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: route-controller-manager-22b65zbpj
      uid: 470a0633-cad3-4033-8647-dcf4102dce99
    uid: 9ac03fb9-04b1-4377-a6a5-b6e0e5b26cac
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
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
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: route-controller-manager
      pod-template-hash: 22b65zbpj
    name: route-controller-manager-22b65zbpj-5sshj
    namespace: openshift-route-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: route-controller-manager-22b65zbpj
      uid: 470a0633-cad3-4033-8647-dcf4102dce99
    uid: 4c963201-84f9-4d08-af06-3e9dca686b6e
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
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
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T10:11:00Z'
    generation: 1
    labels:
      app: route-controller-manager
      pod-template-hash: 7c5d9f6b8
    name: route-controller-manager-7c5d9f6b8
    namespace: openshift-route-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: route-controller-manager
      uid: 5c56fb17-8244-444e-9fc5-ebcc4604da1e
    uid: de80efce-6ce0-4315-9c48-38e00c7e4210
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: route-controller-manager
        pod-template-hash: 7c5d9f6b8
  status:
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T10:11:00Z'
    labels:
      app: route-controller-manager
      pod-template-hash: 7c5d9f6b8
    name: route-controller-manager-7c5d9f6b8-h4k8s
    namespace: openshift-route-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: route-controller-manager-7c5d9f6b8
      uid: de80efce-6ce0-4315-9c48-38e00c7e4210
    uid: 0762578c-1e43-412e-bac0-d36dff3b8376
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T10:11:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T10:19:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T10:11:00Z'
    phase: Running
    startTime: '2026-03-17T10:11:00Z'
kind: List
