apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: quince-md-0-7fd9c
    uid: bdf107fb-accf-41e2-8f1c-d0fa4a9e15b7
    creationTimestamp: '2026-10-22T10:51:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: quince
      cluster.x-k8s.io/deployment-name: quince-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: quince-md-0
      uid: d146610e-692e-470b-a933-0828f87224df
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: quince
    replicas: 1
  status:
    replicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-22T10:51:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 1 replicas (actual 0)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-10-22T10:51:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 1 replicas (actual 0)
      severity: Warning
