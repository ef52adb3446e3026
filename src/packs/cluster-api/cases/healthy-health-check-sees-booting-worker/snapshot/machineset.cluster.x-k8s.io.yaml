apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: dove-md-0-7fd9c
    uid: 6f8553b7-dfe3-495e-8856-afcaa7b5e282
    creationTimestamp: '2026-08-20T09:46:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dove
      cluster.x-k8s.io/deployment-name: dove-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: dove-md-0
      uid: 72613fb0-83cd-476c-ac2b-064d1572f9e7
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: dove
    replicas: 2
  status:
    replicas: 2
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-29T09:44:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 2 replicas (actual 1)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-09-29T09:44:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 2 replicas (actual 1)
      severity: Warning
