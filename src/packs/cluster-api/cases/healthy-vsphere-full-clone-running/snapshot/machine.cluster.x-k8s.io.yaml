apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: lark-cp-d3k8p
    uid: 920a66d0-c0ff-4f9d-b625-c9ccbe0ffbb8
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: lark-cp
      uid: f56fb221-a9e6-4c1e-b7ab-812075278f6b
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: lark
    version: v1.29.2
    bootstrap:
      dataSecretName: lark-cp-d3k8p
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: lark-cp-d3k8p
      namespace: clusters
    providerID: vsphere:///462b8e09076401239
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-15T13:18:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: lark-cp-d3k8p
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: lark-md-0-7fd9c-b7n2c
    uid: 10ea317f-2bc5-4c24-be10-9717613c4a19
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
      cluster.x-k8s.io/deployment-name: lark-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: lark-md-0-7fd9c
      uid: 425d5c53-3aec-490f-9fe1-71d160c96396
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: lark
    version: v1.29.2
    bootstrap:
      dataSecretName: lark-md-0-7fd9c-b7n2c
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: lark-md-0-7fd9c-b7n2c
      namespace: clusters
    providerID: vsphere:///c38c0db5431c65da5
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-15T13:18:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: lark-md-0-7fd9c-b7n2c
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: lark-md-0-7fd9c-g5r9t
    uid: dda24bc9-8310-4c2f-bbf9-375761d0d64e
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
      cluster.x-k8s.io/deployment-name: lark-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: lark-md-0-7fd9c
      uid: 425d5c53-3aec-490f-9fe1-71d160c96396
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: lark
    version: v1.29.2
    bootstrap:
      dataSecretName: lark-md-0-7fd9c-g5r9t
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: lark-md-0-7fd9c-g5r9t
      namespace: clusters
    providerID: vsphere:///c1a3e1befbe51dfe4
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-15T13:18:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: lark-md-0-7fd9c-g5r9t
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: lark-md-0-7fd9c-v2x6q
    uid: 69359e00-292b-4269-8ebf-d6b27f41f448
    creationTimestamp: '2026-09-24T13:14:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
      cluster.x-k8s.io/deployment-name: lark-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: lark-md-0-7fd9c
      uid: 425d5c53-3aec-490f-9fe1-71d160c96396
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: lark
    version: v1.29.2
    bootstrap:
      dataSecretName: lark-md-0-7fd9c-v2x6q
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: lark-md-0-7fd9c-v2x6q
      namespace: clusters
  status:
    phase: Provisioning
    bootstrapReady: true
    infrastructureReady: false
    conditions:
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-09-24T13:14:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-24T13:15:05Z'
      reason: Cloning
      message: 1 of 2 completed
      severity: Info
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-09-24T13:15:05Z'
      reason: Cloning
      message: 1 of 2 completed
      severity: Info
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-09-24T13:14:41Z'
      reason: WaitingForNodeRef
      severity: Info
