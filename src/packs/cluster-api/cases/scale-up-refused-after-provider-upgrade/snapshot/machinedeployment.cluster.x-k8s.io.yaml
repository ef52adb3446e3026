apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: otter-md-0
    uid: 724375d0-e064-47a9-982a-ac97b793d4aa
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: otter
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: otter
      uid: 46582cae-bc55-4663-8935-8cbdf9c43734
  spec:
    clusterName: otter
    replicas: 3
    template:
      spec:
        clusterName: otter
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: otter-md-0
          namespace: clusters
  status:
    phase: ScalingUp
    updatedReplicas: 1
    unavailableReplicas: 2
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-08T05:00:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 3 replicas, current 1 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-08-08T05:00:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 3 replicas, current 1 available
      severity: Warning
