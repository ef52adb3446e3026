apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capk-controller-manager
    uid: 4267827f-5b9f-4c3a-a251-77d50f2d9192
    creationTimestamp: '2026-11-10T20:24:41Z'
    namespace: capk-system
    ownerReferences:
    - apiVersion: operator.cluster.x-k8s.io/v1alpha2
      kind: InfrastructureProvider
      name: kubevirt
      uid: a2a4bcaf-ac83-424e-af5f-b09e335dd4c6
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capk-controller-manager
    template:
      metadata:
        labels:
          app: capk-controller-manager
      spec:
        containers:
        - name: manager
          image: registry.example.com/capk-controller-manager:stable
  status:
    replicas: 0
    updatedReplicas: 0
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-10T20:24:41Z'
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: ReplicaFailure
      status: 'True'
      lastTransitionTime: '2026-11-10T20:24:41Z'
      reason: FailedCreate
      message: 'pods "capk-controller-manager-2aa1cdb3c-x7k2q" is forbidden: violates PodSecurity "restricted:v1.32": allowPrivilegeEscalation != false (container "manager" must set securityContext.allowPrivilegeEscalation=false),
        runAsNonRoot != true (pod or container "manager" must set securityContext.runAsNonRoot=true)'
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-11-10T20:34:41Z'
      reason: ProgressDeadlineExceeded
      message: ReplicaSet "capk-controller-manager-2aa1cdb3c" has timed out progressing.
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: capi-controller-manager
    uid: 2c07973a-1f30-45a8-9194-f755ee06ad48
    creationTimestamp: '2026-10-01T20:51:41Z'
    namespace: capi-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
    template:
      metadata:
        labels:
          app: capi-controller-manager
      spec:
        containers:
        - name: manager
          image: registry.example.com/capi-controller-manager:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-05T20:51:41Z'
      reason: MinimumReplicasAvailable
