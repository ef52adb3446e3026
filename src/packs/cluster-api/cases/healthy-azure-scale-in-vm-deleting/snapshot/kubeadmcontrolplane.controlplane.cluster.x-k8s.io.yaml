apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: swift-cp
    uid: 2318d64f-9bc0-493a-899e-04c86d98e42e
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: swift
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: swift
      uid: 61a8b457-3737-4fb0-9b32-fd856188afca
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    version: v1.29.2
  status:
    ready: true
    initialized: true
    replicas: 1
    readyReplicas: 1
    updatedReplicas: 1
    version: v1.29.2
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
    - type: CertificatesAvailable
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
    - type: MachinesReady
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
    - type: Resized
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
