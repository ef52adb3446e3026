apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: alder-a-7fd9c-f2c8x
    uid: cbb6dfc5-b61d-4f33-abf9-b51886934f6f
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-a
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: alder-a-7fd9c
      uid: 7c8fa4b2-b65d-477e-8918-2d57bcdb2b96
      controller: true
      blockOwnerDeletion: true
    deletionTimestamp: '2026-10-04T06:10:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    clusterName: alder
    version: v1.29.2
    bootstrap:
      dataSecretName: alder-a-7fd9c-f2c8x
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: alder-a-7fd9c-f2c8x
      namespace: clusters-alder
    providerID: aws:///4e4816bc4d7623b36
  status:
    phase: Deleting
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-08-25T06:14:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-04T06:11:41Z'
      reason: Deleting
      severity: Info
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-10-04T06:11:41Z'
      reason: Deleting
      severity: Info
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-10-04T06:11:41Z'
      reason: Deleting
      severity: Info
    nodeRef:
      apiVersion: v1
      kind: Node
      name: alder-a-7fd9c-f2c8x
