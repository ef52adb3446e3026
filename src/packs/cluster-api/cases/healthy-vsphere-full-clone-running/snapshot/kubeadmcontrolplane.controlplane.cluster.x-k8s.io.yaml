apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: lark-cp
    uid: f56fb221-a9e6-4c1e-b7ab-812075278f6b
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: lark
      uid: 35c43d72-f026-43a7-beb6-36e65617c80f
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
      lastTransitionTime: '2026-08-23T13:18:41Z'
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-23T13:18:41Z'
    - type: CertificatesAvailable
      status: 'True'
      lastTransitionTime: '2026-08-23T13:18:41Z'
    - type: MachinesReady
      status: 'True'
      lastTransitionTime: '2026-08-23T13:18:41Z'
    - type: Resized
      status: 'True'
      lastTransitionTime: '2026-08-23T13:18:41Z'
