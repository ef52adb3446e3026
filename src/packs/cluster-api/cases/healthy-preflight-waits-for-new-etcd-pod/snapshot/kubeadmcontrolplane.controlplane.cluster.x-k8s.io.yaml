apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: rook-cp
    uid: 8ee116c4-5a3c-47fc-9f0a-7bd6c5e5a5ae
    creationTimestamp: '2026-08-17T23:32:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: rook
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: rook
      uid: d1eca282-6e00-485a-9004-f6ffb4ce3036
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    version: v1.30.4
  status:
    ready: true
    initialized: true
    replicas: 2
    readyReplicas: 1
    updatedReplicas: 1
    version: v1.29.2
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-25T23:32:41Z'
    - type: CertificatesAvailable
      status: 'True'
      lastTransitionTime: '2026-08-25T23:32:41Z'
    - type: MachinesReady
      status: 'True'
      lastTransitionTime: '2026-08-25T23:32:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-26T23:28:41Z'
      reason: RollingUpdateInProgress
      message: Rolling 1 replicas with outdated spec (1 replicas up to date)
      severity: Warning
    - type: MachinesSpecUpToDate
      status: 'False'
      lastTransitionTime: '2026-09-26T23:28:41Z'
      reason: RollingUpdateInProgress
      message: Rolling 1 replicas with outdated spec (1 replicas up to date)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-09-26T23:28:41Z'
      reason: ScalingDown
      message: Scaling down control plane to 1 replicas (actual 2)
      severity: Warning
