apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-02-11T20:58:00Z'
    generation: 1
    name: network-operator-76hssdjngj
    namespace: openshift-network-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: network-operator
      uid: 194cfc50-dc96-4937-a24b-ffa7cf3b685e
    resourceVersion: '8010204'
    uid: dc0752a0-f9ac-467f-aab4-e9171c1081a9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: network-operator
        pod-template-hash: 76hssdjngj
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
