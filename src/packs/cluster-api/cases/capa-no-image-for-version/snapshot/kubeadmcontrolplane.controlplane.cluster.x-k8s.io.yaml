apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: quick-cp
    uid: 03523cca-cbd9-47ef-bde7-c76868532f2a
    creationTimestamp: '2026-08-04T13:29:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: quick
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: quick
      uid: 3a51948b-359d-408c-a1f4-30703e235d88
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
      lastTransitionTime: '2026-08-04T13:40:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-04T13:37:41Z'
      reason: InstanceProvisionFailed @ Machine/quick-cp-g4xb7
      message: 0 of 2 completed
      severity: Error
    - type: MachinesReady
      status: 'False'
      lastTransitionTime: '2026-08-04T13:37:41Z'
      reason: InstanceProvisionFailed @ Machine/quick-cp-g4xb7
      message: 0 of 2 completed
      severity: Error
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-08-04T13:37:41Z'
      reason: WaitingForKubeadmInit
      severity: Info
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-08-04T13:37:41Z'
      reason: ScalingUp
      message: Scaling up control plane to 1 replicas (actual 0)
      severity: Warning
