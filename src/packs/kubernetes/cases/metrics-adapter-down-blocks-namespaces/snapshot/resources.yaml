apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T03:40:00Z'
    generation: 1
    labels:
      app: scaler-metrics-apiserver
    name: scaler-metrics-apiserver
    namespace: scaler
    uid: c9e29e2a-1904-435c-9a8b-d8eaf2730294
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: scaler-metrics-apiserver
    template:
      metadata:
        labels:
          app: scaler-metrics-apiserver
      spec:
        containers:
        - image: registry.corp.example/mirror/adapter:v1
          name: adapter
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T03:40:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-03-17T03:50:00Z'
      message: ReplicaSet "scaler-metrics-apiserver-7bl5gcgjf" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T03:40:00Z'
    generation: 1
    labels:
      app: scaler-metrics-apiserver
      pod-template-hash: 7bl5gcgjf
    name: scaler-metrics-apiserver-7bl5gcgjf
    namespace: scaler
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: scaler-metrics-apiserver
      uid: c9e29e2a-1904-435c-9a8b-d8eaf2730294
    uid: c412fd53-961e-4d82-9c12-e179544bd927
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: scaler-metrics-apiserver
        pod-template-hash: 7bl5gcgjf
  status:
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T03:40:00Z'
    labels:
      app: scaler-metrics-apiserver
      pod-template-hash: 7bl5gcgjf
    name: scaler-metrics-apiserver-7bl5gcgjf-j7lbh
    namespace: scaler
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: scaler-metrics-apiserver-7bl5gcgjf
      uid: c412fd53-961e-4d82-9c12-e179544bd927
    uid: caa58509-8971-4462-beb4-57a810c25d9e
  spec:
    containers:
    - image: registry.corp.example/mirror/adapter:v1
      name: adapter
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T03:40:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T03:40:00Z'
      message: 'containers with unready status: [adapter]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/adapter:v1
      name: adapter
      ready: false
      restartCount: 0
      state:
        waiting:
          message: 'Back-off pulling image "registry.corp.example/scaler/metrics:2.17.9": manifest unknown'
          reason: ImagePullBackOff
    phase: Pending
    startTime: '2026-03-17T03:40:00Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: scaler-metrics-apiserver
    namespace: scaler
    uid: f75b099a-093e-476a-b1c6-00424e17f557
  spec:
    ports:
    - port: 443
      targetPort: 9443
    selector:
      app: scaler-metrics-apiserver
    type: ClusterIP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: scaler-metrics-apiserver
    namespace: scaler
    uid: ff16cfa3-112b-4112-9888-1ed1cd4c779f
  subsets:
  - notReadyAddresses:
    - ip: 10.128.2.17
      targetRef:
        kind: Pod
        name: scaler-metrics-apiserver-7bl5gcgjf-j7lbh
        namespace: scaler
    ports:
    - port: 9443
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: v1beta1.external.metrics.k8s.io
    uid: 6350032f-f76a-41e1-a422-baf93529551d
  spec:
    group: external.metrics.k8s.io
    groupPriorityMinimum: 100
    service:
      name: scaler-metrics-apiserver
      namespace: scaler
      port: 443
    version: v1beta1
    versionPriority: 100
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T03:40:00Z'
      message: endpoints for service/scaler-metrics-apiserver in "scaler" have no addresses with port name "https"
      reason: MissingEndpoints
      status: 'False'
      type: Available
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: v1beta1.metrics.k8s.io
    uid: fa8f14b7-2994-4963-9658-db1b4e0bd3ef
  spec:
    group: metrics.k8s.io
    groupPriorityMinimum: 100
    service:
      name: metrics-server
      namespace: kube-system
      port: 443
    version: v1beta1
    versionPriority: 100
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: all checks passed
      reason: Passed
      status: 'True'
      type: Available
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: scaler
    name: scaler
    uid: e4cbbe78-51c9-48ba-bfe9-573060dabace
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T05:20:00Z'
    labels:
      kubernetes.io/metadata.name: pr-810
    name: pr-810
    uid: 531d2fae-e5f9-49f2-81f0-42f01f039c99
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T05:20:06Z'
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1'
      reason: DiscoveryFailed
      status: 'True'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-03-17T05:20:06Z'
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-03-17T05:20:06Z'
      message: All content successfully removed
      reason: ContentRemoved
      status: 'False'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-03-17T05:20:06Z'
      message: All content-preserving finalizers finished
      reason: ContentHasNoFinalizers
      status: 'False'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:00:00Z'
    labels:
      kubernetes.io/metadata.name: pr-811
    name: pr-811
    uid: 8e700679-4ff7-4ea7-b386-d13320ac1268
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T07:00:06Z'
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1'
      reason: DiscoveryFailed
      status: 'True'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-03-17T07:00:06Z'
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-03-17T07:00:06Z'
      message: All content successfully removed
      reason: ContentRemoved
      status: 'False'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-03-17T07:00:06Z'
      message: All content-preserving finalizers finished
      reason: ContentHasNoFinalizers
      status: 'False'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T08:50:00Z'
    labels:
      kubernetes.io/metadata.name: pr-812
    name: pr-812
    uid: 34fad13e-08a1-432c-a14f-e6969e2e1d41
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:50:06Z'
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1'
      reason: DiscoveryFailed
      status: 'True'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-03-17T08:50:06Z'
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-03-17T08:50:06Z'
      message: All content successfully removed
      reason: ContentRemoved
      status: 'False'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-03-17T08:50:06Z'
      message: All content-preserving finalizers finished
      reason: ContentHasNoFinalizers
      status: 'False'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T09:40:00Z'
    labels:
      kubernetes.io/metadata.name: pr-813
    name: pr-813
    uid: dd46a23b-5f8b-4871-be09-b356d55251ef
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:40:06Z'
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: external.metrics.k8s.io/v1beta1: stale GroupVersion discovery: external.metrics.k8s.io/v1beta1'
      reason: DiscoveryFailed
      status: 'True'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-03-17T09:40:06Z'
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-03-17T09:40:06Z'
      message: All content successfully removed
      reason: ContentRemoved
      status: 'False'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-03-17T09:40:06Z'
      message: All content-preserving finalizers finished
      reason: ContentHasNoFinalizers
      status: 'False'
      type: NamespaceFinalizersRemaining
    phase: Terminating
kind: List
