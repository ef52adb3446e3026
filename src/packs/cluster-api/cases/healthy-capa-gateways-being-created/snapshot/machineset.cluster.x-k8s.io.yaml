apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: wren-md-0-7fd9c
    uid: 06686592-205b-48d0-ab0a-e74b05a9b78d
    creationTimestamp: '2026-09-22T03:01:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: wren
      cluster.x-k8s.io/deployment-name: wren-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: wren-md-0
      uid: c12b132d-8bc8-4bed-bf0a-738e6991f22f
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: wren
    replicas: 2
  status:
    replicas: 0
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-22T03:01:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 2 replicas (actual 0)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-09-22T03:01:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 2 replicas (actual 0)
      severity: Warning
