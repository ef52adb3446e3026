apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: lark-md-0-7fd9c
    uid: 425d5c53-3aec-490f-9fe1-71d160c96396
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
      cluster.x-k8s.io/deployment-name: lark-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: lark-md-0
      uid: cd1ac9be-31f1-4521-819d-5988093b1c7c
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: lark
    replicas: 3
  status:
    replicas: 3
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-24T13:14:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 3 replicas (actual 2)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-09-24T13:14:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 3 replicas (actual 2)
      severity: Warning
