apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: dev-md-0-7fd9c
    uid: 54f61d4e-2352-4101-85a9-7ba151bb2468
    creationTimestamp: '2026-08-10T11:01:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dev
      cluster.x-k8s.io/deployment-name: dev-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: dev-md-0
      uid: 5e01578c-cf5f-4d48-9bf7-7a8ae16adaf0
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: dev
    replicas: 4
  status:
    replicas: 4
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-10T14:09:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 4 replicas (actual 2)
      severity: Warning
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-08-10T14:09:41Z'
      reason: ScalingUp
      message: Scaling up MachineSet to 4 replicas (actual 2)
      severity: Warning
