apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capk-controller-manager-2aa1cdb3c
    uid: 93b3b62b-4b5e-4903-b628-2000664444b2
    creationTimestamp: '2026-11-10T20:24:41Z'
    namespace: capk-system
    labels:
      app: capk-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capk-controller-manager
      uid: 4267827f-5b9f-4c3a-a251-77d50f2d9192
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capk-controller-manager
  status:
    replicas: 0
    readyReplicas: 0
    conditions:
    - type: ReplicaFailure
      status: 'True'
      lastTransitionTime: '2026-11-10T20:24:41Z'
      reason: FailedCreate
      message: 'pods "capk-controller-manager-2aa1cdb3c-x7k2q" is forbidden: violates PodSecurity "restricted:v1.32": allowPrivilegeEscalation != false (container "manager" must set securityContext.allowPrivilegeEscalation=false),
        runAsNonRoot != true (pod or container "manager" must set securityContext.runAsNonRoot=true)'
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: capi-controller-manager-55cdcd316
    uid: 682b54b7-e4eb-46f6-8bbb-7ead132ab9f1
    creationTimestamp: '2026-10-01T20:51:41Z'
    namespace: capi-system
    labels:
      app: capi-controller-manager
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: capi-controller-manager
      uid: 2c07973a-1f30-45a8-9194-f755ee06ad48
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
  status:
    replicas: 1
    readyReplicas: 1
