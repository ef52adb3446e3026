---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T08:40:00Z'
    generation: 1
    labels:
      app: dns-operator
      pod-template-hash: fvbr7gff7
    name: dns-operator-fvbr7gff7
    namespace: openshift-dns-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: dns-operator
      uid: 47d115c5-7e81-473d-ac22-f0a827776945
    uid: 686c2189-34b5-4492-9338-ecf83821a30f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: dns-operator
        pod-template-hash: fvbr7gff7
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:40:00Z'
      message: 'Internal error occurred: failed calling webhook "mutate.gatehouse.dev": failed to call webhook: Post "https://gatehouse-svc.gatehouse.svc:443/mutating?timeout=10s": no endpoints available for service "gatehouse-svc"'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    replicas: 0
kind: ReplicaSetList
