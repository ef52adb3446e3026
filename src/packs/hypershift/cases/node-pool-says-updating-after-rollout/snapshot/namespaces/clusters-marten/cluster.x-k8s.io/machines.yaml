apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/marten-workers
    creationTimestamp: '2026-06-22T01:30:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: marten-s5d7q
      cluster.x-k8s.io/deployment-name: marten-workers
      cluster.x-k8s.io/set-name: marten-workers-sb5ts
    name: marten-workers-sb5ts-kfgf6
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: marten-workers-sb5ts
      uid: 5c786653-9315-4ca1-b245-3497957643ac
    resourceVersion: '3273129'
    uid: 6470fdb3-c091-4392-bbf6-675efd505434
  spec:
    bootstrap:
      dataSecretName: marten-workers-sb5ts-kfgf6
    clusterName: marten-s5d7q
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: marten-workers-sb5ts-kfgf6
      namespace: clusters-marten
    providerID: aws:///eu-west-1a/i-0243d69b5f5d58532
    version: 4.21.9
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-06-22T01:34:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-22T01:34:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-06-22T01:34:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-06-22T01:34:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: marten-workers-sb5ts-kfgf6
    observedGeneration: 1
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/marten-workers
    creationTimestamp: '2026-06-22T01:30:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: marten-s5d7q
      cluster.x-k8s.io/deployment-name: marten-workers
      cluster.x-k8s.io/set-name: marten-workers-sb5ts
    name: marten-workers-sb5ts-p622d
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: marten-workers-sb5ts
      uid: 5c786653-9315-4ca1-b245-3497957643ac
    resourceVersion: '3582779'
    uid: 07d0deb1-42a7-4ad3-ad76-04a634b5da1a
  spec:
    bootstrap:
      dataSecretName: marten-workers-sb5ts-p622d
    clusterName: marten-s5d7q
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: marten-workers-sb5ts-p622d
      namespace: clusters-marten
    providerID: aws:///eu-west-1a/i-0b38471087b8e1c47
    version: 4.21.9
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-06-22T01:34:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-22T01:34:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-06-22T01:34:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-06-22T01:34:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: marten-workers-sb5ts-p622d
    observedGeneration: 1
    phase: Running
kind: List
