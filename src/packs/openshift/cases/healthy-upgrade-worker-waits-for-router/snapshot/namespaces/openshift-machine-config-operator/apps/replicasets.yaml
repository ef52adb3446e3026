apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-04-08T03:16:00Z'
    generation: 1
    name: machine-config-controller-czqwl9lb72
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: machine-config-controller
      uid: d05d35fd-0d4a-4fbb-bcca-b3675becdefb
    resourceVersion: '9945814'
    uid: 547cfeff-8f8b-4d7a-a07f-4d3668c33ecf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: machine-config-controller
        pod-template-hash: czqwl9lb72
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
