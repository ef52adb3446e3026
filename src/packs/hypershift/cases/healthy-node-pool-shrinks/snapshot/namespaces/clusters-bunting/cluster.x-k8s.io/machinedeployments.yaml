apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/bunting-workers
    creationTimestamp: '2025-10-11T22:05:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bunting-cc5nq
    name: bunting-workers
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: bunting-cc5nq
      uid: 88d7b43d-f2e7-4056-9154-2f7a6763de2a
    resourceVersion: '12493477'
    uid: 8fe872f2-4a04-41da-a8f8-d0ad8ea7b3f2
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
      type: Available
    observedGeneration: 1
    phase: ScalingDown
    readyReplicas: 3
    replicas: 3
    unavailableReplicas: 0
    updatedReplicas: 3
kind: List
