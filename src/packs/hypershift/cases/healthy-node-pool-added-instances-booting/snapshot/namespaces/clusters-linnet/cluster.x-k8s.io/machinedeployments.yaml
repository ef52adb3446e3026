apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/linnet-batch
    creationTimestamp: '2025-12-09T14:25:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: linnet-j4g9w
    name: linnet-batch
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: linnet-j4g9w
      uid: a614cc3f-c919-498c-b8d8-5bdbe16be71d
    resourceVersion: '4963710'
    uid: 6df91a69-d856-4c66-8304-8ac65cf82190
  spec:
    clusterName: linnet-j4g9w
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: linnet-j4g9w
        cluster.x-k8s.io/deployment-name: linnet-batch
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: linnet-j4g9w
          cluster.x-k8s.io/deployment-name: linnet-batch
      spec:
        bootstrap:
          dataSecretName: user-data-linnet-batch
        clusterName: linnet-j4g9w
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: AzureMachineTemplate
          name: linnet-batch-3cfddb73
          namespace: clusters-linnet
        version: 4.20.4
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2025-12-09T14:25:12Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-12-09T14:25:12Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
kind: List
