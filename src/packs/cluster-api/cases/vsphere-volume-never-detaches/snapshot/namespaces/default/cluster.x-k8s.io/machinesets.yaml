---
apiVersion: cluster.x-k8s.io/v1beta2
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
      cluster.x-k8s.io/deployment-name: mgmt-md-0
    name: mgmt-md-0-rvjdg
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: mgmt-md-0
      uid: 61db96e9-9596-4ec1-83a9-f34434fc7ebc
    uid: cfb994b8-fbe2-4b6e-a00a-ea62e5d6fdb4
  spec:
    clusterName: mgmt
    replicas: 1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: MachinesReady
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: MachineSetList
