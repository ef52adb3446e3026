---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
    name: mgmt-cp
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: mgmt
      uid: f3858dc6-284c-4fd2-8874-0825d6a79ec9
    uid: df727ba3-d14f-4f1c-a90e-80ef431887d2
  spec:
    replicas: 1
    version: v1.32.4
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: CertificatesAvailable
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: EtcdClusterHealthy
      status: 'True'
      type: EtcdClusterHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
    version: v1.32.4
kind: KubeadmControlPlaneList
