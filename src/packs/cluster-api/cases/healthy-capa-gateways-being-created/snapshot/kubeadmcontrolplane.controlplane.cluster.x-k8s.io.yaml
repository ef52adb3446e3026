apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: wren-cp
    uid: d9110aaf-e65b-4f24-907c-8db5c58d07ed
    creationTimestamp: '2026-09-22T03:01:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: wren
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: wren
      uid: 86c9a5aa-70e8-418c-a931-d818a8c91eb3
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    version: v1.29.2
  status: {}
