apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/avocet-workers
    creationTimestamp: '2026-04-26T15:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-03T10:21:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: avocet-8j2ds
      cluster.x-k8s.io/deployment-name: avocet-workers
      cluster.x-k8s.io/set-name: avocet-workers-kl6sj
    name: avocet-workers-kl6sj-tjjbz
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: avocet-workers-kl6sj
      uid: 09a1fc9b-1792-4d30-b536-8d3cf0742643
    resourceVersion: '2609220'
    uid: 523a7090-f003-4224-9d83-862bec12c236
  spec:
    bootstrap:
      dataSecretName: avocet-workers-kl6sj-tjjbz
    clusterName: avocet-8j2ds
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: avocet-workers-kl6sj-tjjbz
      namespace: clusters-avocet
    providerID: azure:///subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-8j2ds/providers/Microsoft.Compute/virtualMachines/avocet-workers-kl6sj-tjjbz
    version: 4.21.4
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-06-03T10:36:27Z'
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-26T15:34:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-06-03T10:36:27Z'
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-06-03T10:21:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: NodeHealthy
    - lastTransitionTime: '2026-06-03T10:21:00Z'
      status: 'True'
      type: PreDrainDeleteHookSucceeded
    - lastTransitionTime: '2026-06-03T10:21:00Z'
      status: 'True'
      type: PreTerminateDeleteHookSucceeded
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: avocet-workers-kl6sj-tjjbz
    observedGeneration: 1
    phase: Deleting
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/avocet-workers
    creationTimestamp: '2026-04-26T15:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-03T10:21:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: avocet-8j2ds
      cluster.x-k8s.io/deployment-name: avocet-workers
      cluster.x-k8s.io/set-name: avocet-workers-kl6sj
    name: avocet-workers-kl6sj-5gzvr
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: avocet-workers-kl6sj
      uid: 09a1fc9b-1792-4d30-b536-8d3cf0742643
    resourceVersion: '16172817'
    uid: 5f96c240-cb49-4df9-b970-64c878b34b4b
  spec:
    bootstrap:
      dataSecretName: avocet-workers-kl6sj-5gzvr
    clusterName: avocet-8j2ds
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: avocet-workers-kl6sj-5gzvr
      namespace: clusters-avocet
    providerID: azure:///subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-8j2ds/providers/Microsoft.Compute/virtualMachines/avocet-workers-kl6sj-5gzvr
    version: 4.21.4
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-06-03T10:36:27Z'
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-26T15:34:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-06-03T10:36:27Z'
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-06-03T10:21:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: NodeHealthy
    - lastTransitionTime: '2026-06-03T10:21:00Z'
      status: 'True'
      type: PreDrainDeleteHookSucceeded
    - lastTransitionTime: '2026-06-03T10:21:00Z'
      status: 'True'
      type: PreTerminateDeleteHookSucceeded
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: avocet-workers-kl6sj-5gzvr
    observedGeneration: 1
    phase: Deleting
kind: List
