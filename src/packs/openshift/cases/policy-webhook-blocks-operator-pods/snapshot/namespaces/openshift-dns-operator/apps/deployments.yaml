---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T08:40:00Z'
    generation: 1
    labels:
      app: dns-operator
    name: dns-operator
    namespace: openshift-dns-operator
    uid: 47d115c5-7e81-473d-ac22-f0a827776945
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: dns-operator
    template:
      metadata:
        labels:
          app: dns-operator
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:40:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-03-17T08:50:00Z'
      message: ReplicaSet "dns-operator-fvbr7gff7" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-17T08:40:00Z'
      message: 'Internal error occurred: failed calling webhook "mutate.gatehouse.dev": failed to call webhook: Post "https://gatehouse-svc.gatehouse.svc:443/mutating?timeout=10s": no endpoints available for service "gatehouse-svc"'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    observedGeneration: 1
    unavailableReplicas: 1
kind: DeploymentList
