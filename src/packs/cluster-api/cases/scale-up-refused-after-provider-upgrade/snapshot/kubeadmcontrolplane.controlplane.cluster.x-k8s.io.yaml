apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: otter-cp
    uid: 0455c939-6a2b-44d9-a955-2acb63ae0860
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: otter
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: otter
      uid: 46582cae-bc55-4663-8935-8cbdf9c43734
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
      lastTransitionTime: '2026-07-07T05:45:41Z'
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-07T05:45:41Z'
    - type: CertificatesAvailable
      status: 'True'
      lastTransitionTime: '2026-07-07T05:45:41Z'
    - type: MachinesReady
      status: 'True'
      lastTransitionTime: '2026-07-07T05:45:41Z'
    - type: Resized
      status: 'True'
      lastTransitionTime: '2026-07-07T05:45:41Z'
