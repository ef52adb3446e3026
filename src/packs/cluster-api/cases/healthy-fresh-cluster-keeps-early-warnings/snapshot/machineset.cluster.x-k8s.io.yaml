apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: kite-md-0-7fd9c
    uid: 736c77ec-dae6-45ed-95f5-9ebae590496b
    creationTimestamp: '2026-09-28T04:14:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: kite
      cluster.x-k8s.io/deployment-name: kite-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: kite-md-0
      uid: 0132ccd6-4c7c-4daa-8d2b-abbb10a5288c
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: kite
    replicas: 1
  status:
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
    - type: Resized
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
