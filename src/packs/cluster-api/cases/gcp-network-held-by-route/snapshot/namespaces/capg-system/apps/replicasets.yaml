---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-gcp
      control-plane: controller-manager
      pod-template-hash: 4d9b4bwbv
    name: capg-controller-manager-4d9b4bwbv
    namespace: capg-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capg-controller-manager
      uid: ab7a38d4-eeb7-440f-8cc1-91ad9f91a8da
    uid: 9a309ee0-867a-475b-a2c7-ab9872246ae4
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-gcp
        control-plane: controller-manager
        pod-template-hash: 4d9b4bwbv
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
