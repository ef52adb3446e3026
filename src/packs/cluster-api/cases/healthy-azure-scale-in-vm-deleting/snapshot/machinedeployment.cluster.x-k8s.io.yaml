apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: swift-md-0
    uid: 2ab68776-1939-488b-ad6c-cb778fbcc254
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: swift
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: swift
      uid: 61a8b457-3737-4fb0-9b32-fd856188afca
  spec:
    clusterName: swift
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
      lastTransitionTime: '2026-08-24T18:25:41Z'
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
