apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: otter-md-0-7fd9c
    uid: 4e2c6477-72b9-40e4-8697-e11e293085de
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: otter
      cluster.x-k8s.io/deployment-name: otter-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: otter-md-0
      uid: 724375d0-e064-47a9-982a-ac97b793d4aa
      controller: true
      blockOwnerDeletion: true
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
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-08T05:00:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 3 replicas (actual 1)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-08-08T05:00:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 3 replicas (actual 1)
      severity: Warning
