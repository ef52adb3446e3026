apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/linnet-batch
    creationTimestamp: '2025-12-09T14:25:19Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: linnet-j4g9w
      cluster.x-k8s.io/deployment-name: linnet-batch
      cluster.x-k8s.io/set-name: linnet-batch-87k76
    name: linnet-batch-87k76-bpw28
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: linnet-batch-87k76
      uid: ada6f7e0-c99e-4688-8785-ab760442ea09
    resourceVersion: '10445402'
    uid: 56fcc805-2c92-44c7-ab44-420371ba36f4
  spec:
    bootstrap:
      dataSecretName: linnet-batch-87k76-bpw28
    clusterName: linnet-j4g9w
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: linnet-batch-87k76-bpw28
      namespace: clusters-linnet
    providerID: azure:///subscriptions/9fae0029-12d6-4943-8362-a8673ee95bad/resourceGroups/linnet-j4g9w/providers/Microsoft.Compute/virtualMachines/linnet-batch-87k76-bpw28
    version: 4.20.4
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-12-09T14:26:27Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-12-09T14:26:27Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-12-09T14:26:27Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-12-09T14:27:30Z'
      message: Waiting for a node with matching ProviderID to exist
      reason: NodeProvisioning
      severity: Warning
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/linnet-batch
    creationTimestamp: '2025-12-09T14:25:19Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: linnet-j4g9w
      cluster.x-k8s.io/deployment-name: linnet-batch
      cluster.x-k8s.io/set-name: linnet-batch-87k76
    name: linnet-batch-87k76-wj7ff
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: linnet-batch-87k76
      uid: ada6f7e0-c99e-4688-8785-ab760442ea09
    resourceVersion: '13093890'
    uid: 86c25338-6fe6-4704-9126-2c99108b5366
  spec:
    bootstrap:
      dataSecretName: linnet-batch-87k76-wj7ff
    clusterName: linnet-j4g9w
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: linnet-batch-87k76-wj7ff
      namespace: clusters-linnet
    providerID: azure:///subscriptions/9fae0029-12d6-4943-8362-a8673ee95bad/resourceGroups/linnet-j4g9w/providers/Microsoft.Compute/virtualMachines/linnet-batch-87k76-wj7ff
    version: 4.20.4
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-12-09T14:26:27Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-12-09T14:26:27Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-12-09T14:26:27Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-12-09T14:27:30Z'
      message: Waiting for a node with matching ProviderID to exist
      reason: NodeProvisioning
      severity: Warning
      status: 'False'
      type: NodeHealthy
    infrastructureReady: true
    observedGeneration: 1
    phase: Provisioned
kind: List
