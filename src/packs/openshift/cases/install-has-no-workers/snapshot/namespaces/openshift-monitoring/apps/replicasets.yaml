---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T09:14:00Z'
    generation: 1
    labels:
      app: prometheus-operator-admission-webhook
      pod-template-hash: h4dg5lrcc
    name: prometheus-operator-admission-webhook-h4dg5lrcc
    namespace: openshift-monitoring
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: prometheus-operator-admission-webhook
      uid: 374eaf2a-c357-4e6e-ab8c-f60720421bba
    uid: 492d7478-2578-405c-8165-3e04bdbdc2c0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: prometheus-operator-admission-webhook
        pod-template-hash: h4dg5lrcc
  status:
    replicas: 1
kind: ReplicaSetList
