apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: teak-a-7fd9c-b3h7j
    uid: 5fcd3d8c-14d4-4a36-9bfb-e6eba324cde3
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-a
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: teak-a-7fd9c
      uid: 95c28ed7-a3bf-45dd-8385-2990fa6a2f87
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: teak
    version: v1.29.2
    bootstrap:
      dataSecretName: teak-a-7fd9c-b3h7j
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: teak-a-7fd9c-b3h7j
      namespace: clusters-teak
    providerID: aws:///1a6332d9d6ee65aff
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-26T20:00:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-22T20:00:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-26T20:00:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-26T20:00:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: teak-a-7fd9c-b3h7j
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: teak-a-7fd9c-d9m2w
    uid: ce8f6c29-159a-47b0-9f49-f71d68faf97b
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-a
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: teak-a-7fd9c
      uid: 95c28ed7-a3bf-45dd-8385-2990fa6a2f87
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: teak
    version: v1.29.2
    bootstrap:
      dataSecretName: teak-a-7fd9c-d9m2w
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: teak-a-7fd9c-d9m2w
      namespace: clusters-teak
    providerID: aws:///26eb5cd3c4a8d746c
  status:
    phase: Running
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-26T20:00:41Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-22T20:00:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-26T20:00:41Z'
    - type: NodeHealthy
      status: 'True'
      lastTransitionTime: '2026-08-26T20:00:41Z'
    nodeRef:
      apiVersion: v1
      kind: Node
      name: teak-a-7fd9c-d9m2w
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: teak-a-7fd9c-r6v4k
    uid: 16a00036-5b4b-479d-bd47-819f09b798f9
    creationTimestamp: '2026-10-01T19:55:41Z'
    namespace: clusters-teak
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-a
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: teak-a-7fd9c
      uid: 95c28ed7-a3bf-45dd-8385-2990fa6a2f87
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: teak
    version: v1.29.2
    bootstrap:
      dataSecretName: teak-a-7fd9c-r6v4k
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: teak-a-7fd9c-r6v4k
      namespace: clusters-teak
    providerID: aws:///b352b2c73b9b7e6cf
  status:
    phase: Provisioned
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-01T19:56:11Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-10-01T19:55:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-10-01T19:56:11Z'
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-10-01T19:56:11Z'
      reason: NodeProvisioning
      severity: Warning
