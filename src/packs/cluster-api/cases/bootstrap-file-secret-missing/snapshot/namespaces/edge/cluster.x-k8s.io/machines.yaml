---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: loch
      cluster.x-k8s.io/control-plane: ''
    name: loch-cp-bln59
    namespace: edge
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: loch-cp
      uid: 8f33d985-a42f-406b-82a6-19890c9cbaa6
    uid: 4485c739-1565-4f20-9557-91dd3f72514b
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: loch-cp-bln59
        namespace: edge
      dataSecretName: loch-cp-bln59
    clusterName: loch
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: loch-cp-bln59
      namespace: edge
    providerID: vsphere://loch-cp-bln59
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    infrastructureReady: true
    nodeRef:
      name: loch-cp-bln59
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: loch
      cluster.x-k8s.io/deployment-name: loch-md-0
      cluster.x-k8s.io/set-name: loch-md-0-6l7ck
    name: loch-md-0-6l7ck-csd4b
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: loch-md-0-6l7ck
      uid: 357df644-e342-4f12-9343-a8255e22b1bc
    uid: bd997844-615d-4a6b-a864-5b6fde75985f
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: loch-md-0-6l7ck-csd4b
        namespace: edge
      dataSecretName: loch-md-0-6l7ck-csd4b
    clusterName: loch
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: loch-md-0-6l7ck-csd4b
      namespace: edge
    providerID: vsphere://loch-md-0-6l7ck-csd4b
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    infrastructureReady: true
    nodeRef:
      name: loch-md-0-6l7ck-csd4b
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-17T09:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: loch
      cluster.x-k8s.io/deployment-name: loch-md-0
      cluster.x-k8s.io/set-name: loch-md-0-6l7ck
    name: loch-md-0-6l7ck-jphfj
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: loch-md-0-6l7ck
      uid: 357df644-e342-4f12-9343-a8255e22b1bc
    uid: a200e799-8e36-462c-8560-dc4290df3d62
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: loch-md-0-6l7ck-jphfj
        namespace: edge
    clusterName: loch
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: loch-md-0-6l7ck-jphfj
      namespace: edge
  status:
    bootstrapReady: false
    conditions:
    - lastTransitionTime: '2026-03-17T09:20:00Z'
      message: 1 of 2 completed
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:20:00Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T09:20:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    - lastTransitionTime: '2026-03-17T09:20:00Z'
      message: 'failed to resolve file source: secret not found: edge/registry-ca: secrets "registry-ca" not found'
      reason: DataSecretGenerationFailed
      severity: Warning
      status: 'False'
      type: BootstrapReady
    infrastructureReady: false
    phase: Pending
kind: MachineList
