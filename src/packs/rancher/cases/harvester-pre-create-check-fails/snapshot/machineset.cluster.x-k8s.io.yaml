apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: plum-md-0-7fd9c
    uid: 34c9f40f-9b74-4b40-98ce-f97e3ffd7df8
    creationTimestamp: '2026-09-02T16:40:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: plum
      cluster.x-k8s.io/deployment-name: plum-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: plum-md-0
      uid: 0283d7b1-93dd-4151-9d51-798daef7f99d
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: plum
    replicas: 1
  status:
    replicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-02T16:40:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 1 replicas (actual 0)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-09-02T16:40:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 1 replicas (actual 0)
      severity: Warning
