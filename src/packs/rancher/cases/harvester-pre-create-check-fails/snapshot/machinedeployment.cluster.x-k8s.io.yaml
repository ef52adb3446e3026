apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: plum-md-0
    uid: 0283d7b1-93dd-4151-9d51-798daef7f99d
    creationTimestamp: '2026-09-02T16:40:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: plum
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: plum
      uid: 118db7e4-22a4-4fdc-b15c-b750b8611337
  spec:
    clusterName: plum
    replicas: 1
  status:
    phase: ScalingUp
    updatedReplicas: 1
    unavailableReplicas: 1
    replicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-02T16:40:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 1 replicas, current 0 available
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-09-02T16:40:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 1 replicas, current 0 available
      severity: Warning
