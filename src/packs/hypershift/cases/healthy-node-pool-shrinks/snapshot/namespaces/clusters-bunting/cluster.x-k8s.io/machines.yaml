apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/bunting-workers
    creationTimestamp: '2025-10-13T22:05:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bunting-cc5nq
      cluster.x-k8s.io/deployment-name: bunting-workers
      cluster.x-k8s.io/set-name: bunting-workers-pbn5d
    name: bunting-workers-pbn5d-6hrnl
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: bunting-workers-pbn5d
      uid: 18cdfaaa-a6a7-4cfc-b2b0-ee2ff8a868e0
    resourceVersion: '5419723'
    uid: 64619da7-f023-4047-a483-a8226d5a2860
  spec:
    bootstrap:
      dataSecretName: bunting-workers-pbn5d-6hrnl
    clusterName: bunting-cc5nq
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: bunting-workers-pbn5d-6hrnl
      namespace: clusters-bunting
    providerID: aws:///eu-west-1a/i-0f086956b007e1a67
    version: 4.19.17
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: bunting-workers-pbn5d-6hrnl
    observedGeneration: 1
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/bunting-workers
    creationTimestamp: '2025-10-13T22:05:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bunting-cc5nq
      cluster.x-k8s.io/deployment-name: bunting-workers
      cluster.x-k8s.io/set-name: bunting-workers-pbn5d
    name: bunting-workers-pbn5d-vsmhs
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: bunting-workers-pbn5d
      uid: 18cdfaaa-a6a7-4cfc-b2b0-ee2ff8a868e0
    resourceVersion: '12713453'
    uid: 125cc66b-ae46-4a5c-9dbc-af3731544ffd
  spec:
    bootstrap:
      dataSecretName: bunting-workers-pbn5d-vsmhs
    clusterName: bunting-cc5nq
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: bunting-workers-pbn5d-vsmhs
      namespace: clusters-bunting
    providerID: aws:///eu-west-1a/i-051523d703fcdbd60
    version: 4.19.17
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: bunting-workers-pbn5d-vsmhs
    observedGeneration: 1
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/bunting-workers
    creationTimestamp: '2025-10-13T22:05:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-11-20T22:01:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bunting-cc5nq
      cluster.x-k8s.io/deployment-name: bunting-workers
      cluster.x-k8s.io/set-name: bunting-workers-pbn5d
    name: bunting-workers-pbn5d-ptl2c
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: bunting-workers-pbn5d
      uid: 18cdfaaa-a6a7-4cfc-b2b0-ee2ff8a868e0
    resourceVersion: '2508456'
    uid: bde81fd7-70ef-44c6-9719-5834b0e84462
  spec:
    bootstrap:
      dataSecretName: bunting-workers-pbn5d-ptl2c
    clusterName: bunting-cc5nq
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: bunting-workers-pbn5d-ptl2c
      namespace: clusters-bunting
    providerID: aws:///eu-west-1a/i-0e2d8752f67141110
    version: 4.19.17
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-11-20T22:01:12Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-11-20T22:01:12Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2025-11-20T22:03:00Z'
      message: Node condition Ready is Unknown.
      reason: NodeConditionsFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2025-11-20T22:01:00Z'
      status: 'True'
      type: PreDrainDeleteHookSucceeded
    - lastTransitionTime: '2025-11-20T22:01:00Z'
      status: 'True'
      type: PreTerminateDeleteHookSucceeded
    - lastTransitionTime: '2025-11-20T22:01:12Z'
      status: 'True'
      type: DrainingSucceeded
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: bunting-workers-pbn5d-ptl2c
    observedGeneration: 1
    phase: Deleting
kind: List
