---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/vole-a
    creationTimestamp: '2026-03-17T08:55:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: vole-82kpd
      cluster.x-k8s.io/deployment-name: vole-a
    name: vole-a-jzlj9
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: vole-a
      uid: d2eb86e8-17ad-4f51-93fb-24405b99ab69
    uid: 4769fa58-19f7-4550-807e-681bed0a49f3
  spec:
    clusterName: vole-82kpd
    replicas: 1
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      message: Scaling up MachineSet to 1 replicas (actual 0)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    updatedReplicas: 1
kind: MachineSetList
