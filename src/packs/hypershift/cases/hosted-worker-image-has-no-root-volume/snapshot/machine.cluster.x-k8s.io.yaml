apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: larch-a-7fd9c-j8c4t
    uid: 879755cc-4f72-4269-907f-68d6bf00a323
    creationTimestamp: '2026-11-15T16:44:41Z'
    namespace: clusters-larch
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-a
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: larch-a-7fd9c
      uid: 939ac1ad-3b45-4c05-9b92-c208cdf69d52
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: larch
    version: v1.29.2
    bootstrap:
      dataSecretName: larch-a-7fd9c-j8c4t
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: larch-a-7fd9c-j8c4t
      namespace: clusters-larch
  status:
    phase: Provisioning
    bootstrapReady: true
    infrastructureReady: false
    conditions:
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-11-15T16:44:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-15T16:48:11Z'
      reason: InstanceProvisionFailed
      message: 0 of 2 completed
      severity: Error
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-11-15T16:48:11Z'
      reason: InstanceProvisionFailed
      message: 0 of 2 completed
      severity: Error
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-11-15T16:44:41Z'
      reason: WaitingForNodeRef
      severity: Info
