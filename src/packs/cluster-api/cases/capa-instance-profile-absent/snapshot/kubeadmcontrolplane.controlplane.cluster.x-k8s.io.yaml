apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: heron-cp
    uid: 961cff7d-d213-4557-a75d-4947e7a89c6c
    creationTimestamp: '2026-11-09T15:11:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: heron
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: heron
      uid: 687873b8-bc58-452a-b259-418c37e35135
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    version: v1.29.2
  status:
    ready: false
    initialized: false
    replicas: 1
    readyReplicas: 0
    updatedReplicas: 1
    version: v1.29.2
    conditions:
    - type: CertificatesAvailable
      status: 'True'
      lastTransitionTime: '2026-11-09T15:18:17Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-09T15:18:41Z'
      reason: InstanceProvisionFailed @ Machine/heron-cp-x5k8w
      message: 0 of 2 completed
      severity: Error
    - type: MachinesReady
      status: 'False'
      lastTransitionTime: '2026-11-09T15:18:41Z'
      reason: InstanceProvisionFailed @ Machine/heron-cp-x5k8w
      message: 0 of 2 completed
      severity: Error
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-09T15:18:41Z'
      reason: WaitingForKubeadmInit
      severity: Info
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-11-09T15:18:41Z'
      reason: ScalingUp
      message: Scaling up control plane to 1 replicas (actual 0)
      severity: Warning
