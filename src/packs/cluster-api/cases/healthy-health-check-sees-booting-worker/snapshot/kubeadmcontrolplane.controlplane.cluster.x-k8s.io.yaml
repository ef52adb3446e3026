apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: dove-cp
    uid: d376a841-1e54-4dee-8c30-5a430b900107
    creationTimestamp: '2026-08-20T09:46:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dove
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dove
      uid: 00296ef7-6105-4006-93f2-81c24d4dc7a9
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
      lastTransitionTime: '2026-08-28T09:46:41Z'
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-28T09:46:41Z'
    - type: CertificatesAvailable
      status: 'True'
      lastTransitionTime: '2026-08-28T09:46:41Z'
    - type: MachinesReady
      status: 'True'
      lastTransitionTime: '2026-08-28T09:46:41Z'
    - type: Resized
      status: 'True'
      lastTransitionTime: '2026-08-28T09:46:41Z'
