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
      cluster.x-k8s.io/cluster-name: lynx
    name: lynx-cp
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: lynx
      uid: 833ed445-31cf-4648-842b-4537f2cb8239
    uid: e7400f16-675b-4e99-a8b1-57fed79369cb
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
