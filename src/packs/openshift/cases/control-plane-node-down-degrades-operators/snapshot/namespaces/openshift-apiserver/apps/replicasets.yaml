---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: apiserver
      pod-template-hash: ssvrcczzb
    name: apiserver-ssvrcczzb
    namespace: openshift-apiserver
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: apiserver
      uid: b1d51fa0-435e-42e4-b729-97118230910a
    uid: 50ff662a-8c19-4116-9fab-e35ff434977d
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: apiserver
        pod-template-hash: ssvrcczzb
  status:
    availableReplicas: 3
    readyReplicas: 3
    replicas: 3
kind: ReplicaSetList
