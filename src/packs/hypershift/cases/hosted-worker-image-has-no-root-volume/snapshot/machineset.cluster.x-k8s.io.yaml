apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: larch-a-7fd9c
    uid: 939ac1ad-3b45-4c05-9b92-c208cdf69d52
    creationTimestamp: '2026-11-15T16:43:41Z'
    namespace: clusters-larch
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: larch-a
      uid: 513e2fba-3b92-44e8-9f44-974456677521
      controller: true
      blockOwnerDeletion: true
    annotations:
      hypershift.openshift.io/nodePool: clusters/larch-a
  spec:
    clusterName: larch
    replicas: 1
  status:
    replicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-15T16:43:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 1 replicas (actual 0)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-11-15T16:43:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 1 replicas (actual 0)
      severity: Warning
