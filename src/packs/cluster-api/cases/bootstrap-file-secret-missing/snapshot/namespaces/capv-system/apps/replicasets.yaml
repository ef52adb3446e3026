---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-vsphere
      control-plane: controller-manager
      pod-template-hash: rm82xct85
    name: capv-controller-manager-rm82xct85
    namespace: capv-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capv-controller-manager
      uid: c0445bf3-0c83-457c-85b8-2164f1c167d5
    uid: b7053643-ed5c-4d84-859c-6728e724058d
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-vsphere
        control-plane: controller-manager
        pod-template-hash: rm82xct85
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
