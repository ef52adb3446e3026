apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: heron-cp-x5k8w
    uid: 68ff9efb-6d6f-42af-b2e1-ff9cf548646e
    creationTimestamp: '2026-11-09T15:17:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: heron
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: heron-cp
      uid: 961cff7d-d213-4557-a75d-4947e7a89c6c
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: heron
    version: v1.29.2
    bootstrap:
      dataSecretName: heron-cp-x5k8w
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: heron-cp-x5k8w
      namespace: clusters
  status:
    phase: Provisioning
    bootstrapReady: true
    infrastructureReady: false
    conditions:
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-11-09T15:17:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-09T15:20:23Z'
      reason: InstanceProvisionFailed
      message: 0 of 2 completed
      severity: Error
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-11-09T15:20:23Z'
      reason: InstanceProvisionFailed
      message: 0 of 2 completed
      severity: Error
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-11-09T15:17:41Z'
      reason: WaitingForNodeRef
      severity: Info
