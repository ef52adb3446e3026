apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: swift-cp-j4m7b
    uid: 9dfa859d-d859-47a9-b926-641e8fa4ff38
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: swift
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: swift-cp
      uid: 2318d64f-9bc0-493a-899e-04c86d98e42e
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: swift
    version: v1.29.2
    bootstrap:
      dataSecretName: swift-cp-j4m7b
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: swift-cp-j4m7b
      namespace: clusters
    providerID: azure:///15b8cfcb1aaf83012
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-16T18:25:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: swift-cp-j4m7b
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: swift-md-0-7fd9c-c8f3h
    uid: 53a8cc3b-9d04-4c27-90c9-afd193b39dbc
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: swift
      cluster.x-k8s.io/deployment-name: swift-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: swift-md-0-7fd9c
      uid: 1bf53b29-784f-4975-8694-c0c493a9004d
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: swift
    version: v1.29.2
    bootstrap:
      dataSecretName: swift-md-0-7fd9c-c8f3h
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: swift-md-0-7fd9c-c8f3h
      namespace: clusters
    providerID: azure:///1ceefce04ae60a219
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-16T18:25:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: swift-md-0-7fd9c-c8f3h
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: swift-md-0-7fd9c-t9w5z
    uid: b8bf50a3-51cd-4429-9c68-fa4c728c5b98
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: swift
      cluster.x-k8s.io/deployment-name: swift-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: swift-md-0-7fd9c
      uid: 1bf53b29-784f-4975-8694-c0c493a9004d
      controller: true
      blockOwnerDeletion: true
    deletionTimestamp: '2026-09-25T18:22:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    clusterName: swift
    version: v1.29.2
    bootstrap:
      dataSecretName: swift-md-0-7fd9c-t9w5z
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: swift-md-0-7fd9c-t9w5z
      namespace: clusters
    providerID: azure:///c46478be8373b6df4
  status:
    phase: Deleting
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-16T18:25:41Z'
    - type: DrainingSucceeded
      status: 'True'
      lastTransitionTime: '2026-09-25T18:23:29Z'
    - type: VolumeDetachSucceeded
      status: 'True'
      lastTransitionTime: '2026-09-25T18:23:35Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-25T18:23:41Z'
      reason: Deleting
      message: virtualmachine deleting
      severity: Info
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-09-25T18:23:41Z'
      reason: Deleting
      message: virtualmachine deleting
      severity: Info
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-09-25T18:22:41Z'
      reason: Deleting
      severity: Info
    nodeRef:
      apiVersion: v1
      kind: Node
      name: swift-md-0-7fd9c-t9w5z
