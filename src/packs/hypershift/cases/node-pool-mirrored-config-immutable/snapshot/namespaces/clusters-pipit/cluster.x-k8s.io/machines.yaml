apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/pipit-workers
    creationTimestamp: '2026-04-06T09:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pipit-csx7j
      cluster.x-k8s.io/deployment-name: pipit-workers
      cluster.x-k8s.io/set-name: pipit-workers-z9qjv
    name: pipit-workers-z9qjv-cr29d
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: pipit-workers-z9qjv
      uid: 67b13362-82c7-484d-bc86-40bd15e68f3f
    resourceVersion: '13433837'
    uid: 15d15272-be6c-4cff-bf60-a42d832ff10b
  spec:
    bootstrap:
      dataSecretName: pipit-workers-z9qjv-cr29d
    clusterName: pipit-csx7j
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: pipit-workers-z9qjv-cr29d
      namespace: clusters-pipit
    providerID: aws:///eu-west-1a/i-0693be93967c2f702
    version: 4.20.18
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-06T09:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-06T09:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-06T09:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-06T09:24:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: pipit-workers-z9qjv-cr29d
    observedGeneration: 1
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/pipit-workers
    creationTimestamp: '2026-04-06T09:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pipit-csx7j
      cluster.x-k8s.io/deployment-name: pipit-workers
      cluster.x-k8s.io/set-name: pipit-workers-z9qjv
    name: pipit-workers-z9qjv-sj9dw
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: pipit-workers-z9qjv
      uid: 67b13362-82c7-484d-bc86-40bd15e68f3f
    resourceVersion: '6536009'
    uid: ffc20964-75ef-4ce2-b0a7-66f67eab70b5
  spec:
    bootstrap:
      dataSecretName: pipit-workers-z9qjv-sj9dw
    clusterName: pipit-csx7j
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: pipit-workers-z9qjv-sj9dw
      namespace: clusters-pipit
    providerID: aws:///eu-west-1a/i-05e3d72eaf52a4130
    version: 4.20.18
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-06T09:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-06T09:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-06T09:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-06T09:24:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: pipit-workers-z9qjv-sj9dw
    observedGeneration: 1
    phase: Running
kind: List
