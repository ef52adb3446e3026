apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: alder-a
    uid: 6003fb71-e4ef-4456-ab5e-7d5ad2a0756d
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      cluster.x-k8s.io/cluster-name: alder
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: alder
      uid: 4009f88e-1464-4a5f-84ee-73ac24748463
    annotations:
      hypershift.openshift.io/nodePool: clusters/alder-a
    deletionTimestamp: '2026-10-04T06:10:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    clusterName: alder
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
      lastTransitionTime: '2026-09-02T06:14:41Z'
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-02T06:14:41Z'
