apiVersion: v1
items:
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: v1.packages.operators.coreos.com
    uid: fbd6d863-991c-5f2d-a0d5-93481eb86d5e
  spec:
    group: packages.operators.coreos.com
    service:
      name: packageserver-service
      namespace: olm
    version: v1
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T07:50:00Z'
      message: endpoints for service/packageserver-service in "olm" have no addresses
      reason: MissingEndpoints
      status: 'False'
      type: Available
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: packageserver-service
    namespace: olm
    uid: 10b7f9e0-2362-510e-b3af-176550e6aba7
  spec:
    ports:
    - port: 443
    selector:
      app: packageserver-service
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T09:30:00Z'
    generation: 1
    name: a1
    uid: 6c8563f3-f589-5593-8703-79d73f49ebd3
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: packages.operators.coreos.com/v1: the server is currently unable to handle the request'
      reason: DiscoveryFailed
      status: 'True'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      reason: ContentRemoved
      status: 'False'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      reason: ContentHasNoFinalizers
      status: 'False'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T09:30:00Z'
    generation: 1
    name: a2
    uid: 6a5e11e1-c5a6-5324-b977-5454aefcb969
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: packages.operators.coreos.com/v1: the server is currently unable to handle the request'
      reason: DiscoveryFailed
      status: 'True'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      reason: ContentRemoved
      status: 'False'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-04-21T09:30:00Z'
      reason: ContentHasNoFinalizers
      status: 'False'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: v1beta1.metrics.k8s.io
    uid: ccf48bcc-a465-5491-bbd5-9ff47a99fd97
  spec:
    group: metrics.k8s.io
    service:
      name: metrics-server
      namespace: kube-system
    version: v1beta1
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: Passed
      status: 'True'
      type: Available
kind: List
