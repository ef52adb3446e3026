apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2023-11-03T06:55:00Z'
    generation: 1
    name: cluster-version-operator-xhxvgwxqvd
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: c962f279-8e2b-41fb-b207-849f69b49401
    resourceVersion: '16073688'
    uid: c8e27b54-4efd-4bc2-8823-bfb37d76f3fb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
        pod-template-hash: xhxvgwxqvd
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
