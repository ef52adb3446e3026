apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:20:00Z'
    labels:
      kubernetes.io/metadata.name: gateway
    name: gateway
    uid: 87113287-5d16-4b36-876c-98473e663c11
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T07:20:06Z'
      message: All resources successfully discovered
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-03-17T07:20:06Z'
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-03-17T07:20:06Z'
      message: 'Some resources are remaining: services. has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-03-17T07:20:06Z'
      message: 'Some content in the namespace has finalizers remaining: service.kubernetes.io/load-balancer-cleanup in 1 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    uid: f9aef86a-625b-4520-bda7-d45b67886937
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cloud-controller-manager
    name: cloud-controller-manager
    namespace: kube-system
    uid: a77ffe87-867e-47c5-8054-5dfd99f7d81b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cloud-controller-manager
    template:
      metadata:
        labels:
          app: cloud-controller-manager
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
      message: ReplicaSet "cloud-controller-manager-ngd8wjlzk" has successfully progressed.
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
      app: cloud-controller-manager
      pod-template-hash: ngd8wjlzk
    name: cloud-controller-manager-ngd8wjlzk
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cloud-controller-manager
      uid: a77ffe87-867e-47c5-8054-5dfd99f7d81b
    uid: 9d2e9a0d-8718-476e-a65c-1426cc74f75a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cloud-controller-manager
        pod-template-hash: ngd8wjlzk
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: cloud-controller-manager
      pod-template-hash: ngd8wjlzk
    name: cloud-controller-manager-ngd8wjlzk-lr9dn
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cloud-controller-manager-ngd8wjlzk
      uid: 9d2e9a0d-8718-476e-a65c-1426cc74f75a
    uid: 4abb98f4-3e3d-47a7-a51d-866e48a3f419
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
  kind: Service
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:20:00Z'
    finalizers:
    - service.kubernetes.io/load-balancer-cleanup
    name: edge
    namespace: gateway
    uid: 3604c9d9-b923-4736-8409-ea7a3382d750
  spec:
    ports:
    - port: 443
    type: LoadBalancer
  status:
    loadBalancer:
      ingress:
      - hostname: edge.elb.corp.example
kind: List
