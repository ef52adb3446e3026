apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: teak-a-7fd9c
    uid: 95c28ed7-a3bf-45dd-8385-2990fa6a2f87
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: teak-a
      uid: 24a0ede1-af5b-491c-b15f-954a80d766fb
      controller: true
      blockOwnerDeletion: true
    annotations:
      hypershift.openshift.io/nodePool: clusters/teak-a
  spec:
    clusterName: teak
    replicas: 3
  status:
    replicas: 3
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-01T19:55:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 3 replicas (actual 2)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-10-01T19:55:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 3 replicas (actual 2)
      severity: Warning
