apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: heron-md-0-7fd9c
    uid: 41ead3fd-16f8-401c-a43d-8f953d265bb7
    creationTimestamp: '2026-11-09T15:11:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: heron
      cluster.x-k8s.io/deployment-name: heron-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: heron-md-0
      uid: 16609fb9-9abd-4257-96dc-0893de17c3ba
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: heron
    replicas: 2
  status:
    replicas: 0
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-09T15:11:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 2 replicas (actual 0)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-11-09T15:11:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 2 replicas (actual 0)
      severity: Warning
