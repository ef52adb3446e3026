apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: capk-controller-manager-2aa1cdb3c.1409da9990c368e3
    uid: df6b0ec3-4e44-43a6-a05b-6f3ee958f371
    creationTimestamp: '2026-11-10T20:24:41Z'
    namespace: capk-system
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: capk-controller-manager-2aa1cdb3c
    namespace: capk-system
    uid: 93b3b62b-4b5e-4903-b628-2000664444b2
  reason: FailedCreate
  message: 'Error creating: pods "capk-controller-manager-2aa1cdb3c-x7k2q" is forbidden: violates PodSecurity "restricted:v1.32": allowPrivilegeEscalation != false (container "manager" must set securityContext.allowPrivilegeEscalation=false),
    runAsNonRoot != true (pod or container "manager" must set securityContext.runAsNonRoot=true)'
  type: Warning
  count: 19
  firstTimestamp: '2026-11-10T20:24:41Z'
  lastTimestamp: '2026-11-10T20:48:41Z'
