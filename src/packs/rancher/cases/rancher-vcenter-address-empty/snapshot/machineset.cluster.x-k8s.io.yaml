apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: pear-md-0-7fd9c
    uid: 9c792f35-47ca-4edb-aa59-451c4022e94c
    creationTimestamp: '2026-09-03T21:47:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: pear
      cluster.x-k8s.io/deployment-name: pear-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: pear-md-0
      uid: 6fd64f6b-4e41-4273-87ec-886fde3909ab
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: pear
    replicas: 1
  status:
    replicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-03T21:47:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 1 replicas (actual 0)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-09-03T21:47:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 1 replicas (actual 0)
      severity: Warning
