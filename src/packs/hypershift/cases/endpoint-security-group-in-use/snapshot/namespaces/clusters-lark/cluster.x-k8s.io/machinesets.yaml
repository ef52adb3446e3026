---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/lark-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lark-nlgf7
      cluster.x-k8s.io/deployment-name: lark-a
    name: lark-a-45jkd
    namespace: clusters-lark
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: lark-a
      uid: 0dacfef7-e4e1-46e8-b3f8-97114dfc4921
    uid: c13cfe31-4aa7-49ce-9d81-2b1e6d463f11
  spec:
    clusterName: lark-nlgf7
    replicas: 1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: MachinesReady
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: MachineSetList
