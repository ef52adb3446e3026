apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/bunting-workers
    creationTimestamp: '2025-10-11T22:05:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bunting-cc5nq
      cluster.x-k8s.io/deployment-name: bunting-workers
    name: bunting-workers-pbn5d
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: bunting-workers
      uid: 8fe872f2-4a04-41da-a8f8-d0ad8ea7b3f2
    resourceVersion: '5048800'
    uid: 18cdfaaa-a6a7-4cfc-b2b0-ee2ff8a868e0
  spec:
    clusterName: bunting-cc5nq
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: bunting-cc5nq
        cluster.x-k8s.io/deployment-name: bunting-workers
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: bunting-cc5nq
          cluster.x-k8s.io/deployment-name: bunting-workers
      spec:
        bootstrap:
          dataSecretName: user-data-bunting-workers-52fc7f0b
        clusterName: bunting-cc5nq
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: bunting-workers-65503e9d
          namespace: clusters-bunting
        version: 4.19.17
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: '2025-10-11T22:19:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-10-11T22:19:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2025-10-11T22:19:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2025-11-20T22:01:00Z'
      message: Scaling down MachineSet to 2 replicas (actual 3)
      reason: ScalingDown
      severity: Warning
      status: 'False'
      type: Resized
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
kind: List
