apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: gardener-extension-provider-aws-1635a3305
    uid: 66ded2f6-9ccf-45aa-bd38-6fb0a061a80b
    creationTimestamp: '2026-11-20T13:05:41Z'
    namespace: extension-provider-aws-k4p7z
    labels:
      app: gardener-extension-provider-aws
    ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: gardener-extension-provider-aws
      uid: fa660be5-6652-4610-9304-3c1f5833099e
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gardener-extension-provider-aws
  status:
    replicas: 1
    readyReplicas: 1
