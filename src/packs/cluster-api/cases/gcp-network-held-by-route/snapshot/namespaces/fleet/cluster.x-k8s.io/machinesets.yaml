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
      cluster.x-k8s.io/cluster-name: lynx
      cluster.x-k8s.io/deployment-name: lynx-md-0
    name: lynx-md-0-4kr5l
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: lynx-md-0
      uid: fff6f7af-5eca-4825-9c91-19afdb73262f
    uid: de62b243-4126-44d5-a440-74967b228b8a
  spec:
    clusterName: lynx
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
