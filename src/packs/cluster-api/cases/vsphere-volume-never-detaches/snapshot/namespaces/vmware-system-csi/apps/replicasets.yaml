---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: vsphere-csi-controller
      pod-template-hash: pwlndthff
    name: vsphere-csi-controller-pwlndthff
    namespace: vmware-system-csi
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: vsphere-csi-controller
      uid: 4989261b-6e77-47b1-828b-6672d42cd2de
    uid: d7529a5c-1d87-4fcb-96ed-a6cf4acc8883
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: vsphere-csi-controller
        pod-template-hash: pwlndthff
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
kind: ReplicaSetList
