apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: dev-cp
    uid: 48abf7ca-2677-4f2a-bcf7-797a87d83508
    creationTimestamp: '2026-08-10T10:59:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dev
      uid: a6d07e95-307e-4bdc-a670-4420f6eec39d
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
      lastTransitionTime: '2026-08-10T11:59:41Z'
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-10T11:59:41Z'
    - type: CertificatesAvailable
      status: 'True'
      lastTransitionTime: '2026-08-10T11:59:41Z'
    - type: MachinesReady
      status: 'True'
      lastTransitionTime: '2026-08-10T11:59:41Z'
    - type: Resized
      status: 'True'
      lastTransitionTime: '2026-08-10T11:59:41Z'
