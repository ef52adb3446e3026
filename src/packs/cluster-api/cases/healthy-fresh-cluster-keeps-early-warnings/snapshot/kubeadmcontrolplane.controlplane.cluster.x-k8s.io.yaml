apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: kite-cp
    uid: eff6832a-3e6d-491b-b707-b49e418fa2d9
    creationTimestamp: '2026-09-28T04:14:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: kite
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: kite
      uid: c5c8f915-8bee-425d-9837-765f4a6d7ca0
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
      lastTransitionTime: '2026-09-28T04:19:41Z'
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
    - type: CertificatesAvailable
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
    - type: MachinesReady
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
    - type: Resized
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
