---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/vole-a
    creationTimestamp: '2026-03-17T08:55:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: vole-82kpd
    name: vole-a
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: vole-82kpd
      uid: dd48fb08-4924-4610-8693-849217805c6b
    uid: d2eb86e8-17ad-4f51-93fb-24405b99ab69
  spec:
    clusterName: vole-82kpd
    replicas: 1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 0
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: MachineDeploymentList
