apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: swift-md-0-7fd9c
    uid: 1bf53b29-784f-4975-8694-c0c493a9004d
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: swift
      cluster.x-k8s.io/deployment-name: swift-md-0
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: swift-md-0
      uid: 2ab68776-1939-488b-ad6c-cb778fbcc254
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: swift
    replicas: 1
  status:
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
    - type: Resized
      status: 'True'
      lastTransitionTime: '2026-08-24T18:25:41Z'
