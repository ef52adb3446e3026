---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T09:14:00Z'
    generation: 1
    labels:
      app: prometheus-operator-admission-webhook
    name: prometheus-operator-admission-webhook
    namespace: openshift-monitoring
    uid: 374eaf2a-c357-4e6e-ab8c-f60720421bba
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: prometheus-operator-admission-webhook
    template:
      metadata:
        labels:
          app: prometheus-operator-admission-webhook
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:14:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-03-17T09:24:00Z'
      message: ReplicaSet "prometheus-operator-admission-webhook-h4dg5lrcc" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: DeploymentList
