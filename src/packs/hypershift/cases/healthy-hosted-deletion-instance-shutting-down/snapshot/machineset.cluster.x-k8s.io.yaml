apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: alder-a-7fd9c
    uid: 7c8fa4b2-b65d-477e-8918-2d57bcdb2b96
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: alder-a
      uid: 6003fb71-e4ef-4456-ab5e-7d5ad2a0756d
      controller: true
      blockOwnerDeletion: true
    annotations:
      hypershift.openshift.io/nodePool: clusters/alder-a
    deletionTimestamp: '2026-10-04T06:10:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    clusterName: alder
    replicas: 1
  status:
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-02T06:14:41Z'
    - type: Resized
      status: 'True'
      lastTransitionTime: '2026-09-02T06:14:41Z'
