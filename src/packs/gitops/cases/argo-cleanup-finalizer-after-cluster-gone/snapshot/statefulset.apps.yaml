apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: argocd-application-controller
    uid: faff296d-e7c8-4bfc-bc5c-ced8633d3359
    creationTimestamp: '2026-08-02T05:01:41Z'
    namespace: argocd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: argocd-application-controller
  status:
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
