---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: loch
      cluster.x-k8s.io/deployment-name: loch-md-0
    name: loch-md-0-6l7ck
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: loch-md-0
      uid: 31f3e495-4aad-4fd5-9d9b-0203e4c5bd1b
    uid: 357df644-e342-4f12-9343-a8255e22b1bc
  spec:
    clusterName: loch
    replicas: 2
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-03-17T09:20:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:20:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
    updatedReplicas: 2
kind: MachineSetList
