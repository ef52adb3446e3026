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
      pod-template-hash: zsjgqrj6b
    name: capv-controller-manager-zsjgqrj6b
    namespace: capv-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capv-controller-manager
      uid: 70c87694-d77d-41d4-9f1f-284bef54845a
    uid: b6b5720d-d550-47b8-be69-f595ac5fcc15
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-vsphere
        control-plane: controller-manager
        pod-template-hash: zsjgqrj6b
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
