apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/linnet-batch
    creationTimestamp: '2025-12-09T14:25:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: linnet-j4g9w
      cluster.x-k8s.io/deployment-name: linnet-batch
    name: linnet-batch-87k76
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: linnet-batch
      uid: 6df91a69-d856-4c66-8304-8ac65cf82190
    resourceVersion: '3316623'
    uid: ada6f7e0-c99e-4688-8785-ab760442ea09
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
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-12-09T14:26:49Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2025-12-09T14:26:49Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2025-12-09T14:25:12Z'
      message: Scaling up MachineSet to 2 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    observedGeneration: 1
    readyReplicas: 0
    replicas: 2
kind: List
