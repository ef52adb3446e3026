apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-05-13T14:20:00Z'
    generation: 1
    name: console-operator-v7kpbkgxtq
    namespace: openshift-console-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: console-operator
      uid: 82d697f8-653f-4e03-912a-baeb4b018041
    resourceVersion: '8634363'
    uid: c87b2820-bea6-480f-ae21-e034eb25d2dd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: console-operator
        pod-template-hash: v7kpbkgxtq
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
