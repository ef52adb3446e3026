apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: kite-md-0
    uid: 0132ccd6-4c7c-4daa-8d2b-abbb10a5288c
    creationTimestamp: '2026-09-28T04:14:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: kite
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: kite
      uid: c5c8f915-8bee-425d-9837-765f4a6d7ca0
  spec:
    clusterName: kite
    replicas: 1
  status:
    phase: Running
    updatedReplicas: 1
    unavailableReplicas: 0
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-28T04:19:41Z'
