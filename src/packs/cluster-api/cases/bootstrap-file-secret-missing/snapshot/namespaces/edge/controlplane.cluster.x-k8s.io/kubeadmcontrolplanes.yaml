---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: loch
    name: loch-cp
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: loch
      uid: f5b9b464-93a3-4eae-9a3e-12677b459587
    uid: 8f33d985-a42f-406b-82a6-19890c9cbaa6
  spec:
    replicas: 1
    version: v1.32.4
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    initialized: true
    ready: true
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
    version: v1.32.4
kind: KubeadmControlPlaneList
