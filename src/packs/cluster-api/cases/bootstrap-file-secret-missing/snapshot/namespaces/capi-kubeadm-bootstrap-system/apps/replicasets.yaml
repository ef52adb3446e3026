---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      control-plane: controller-manager
      pod-template-hash: 9sq5bw5t4
    name: capi-kubeadm-bootstrap-controller-manager-9sq5bw5t4
    namespace: capi-kubeadm-bootstrap-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-kubeadm-bootstrap-controller-manager
      uid: c43ce389-0c58-4f3a-8409-7fab80593bf5
    uid: 3cc6c286-58a6-4601-9ae9-152c987127cf
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: bootstrap-kubeadm
        control-plane: controller-manager
        pod-template-hash: 9sq5bw5t4
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
