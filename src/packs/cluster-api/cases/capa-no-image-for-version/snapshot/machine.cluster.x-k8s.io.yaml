apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: quick-cp-g4xb7
    uid: 64983917-1203-4820-a567-accd62634966
    creationTimestamp: '2026-08-04T13:36:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: quick
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: quick-cp
      uid: 03523cca-cbd9-47ef-bde7-c76868532f2a
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: quick
    version: v1.29.2
    bootstrap:
      dataSecretName: quick-cp-g4xb7
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: quick-cp-g4xb7
      namespace: clusters
  status:
    phase: Provisioning
    bootstrapReady: true
    infrastructureReady: false
    conditions:
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-04T13:36:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-04T13:41:29Z'
      reason: InstanceProvisionFailed
      message: 0 of 2 completed
      severity: Error
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-08-04T13:41:29Z'
      reason: InstanceProvisionFailed
      message: 0 of 2 completed
      severity: Error
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-08-04T13:36:41Z'
      reason: WaitingForNodeRef
      severity: Info
