apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: etcd
    uid: 785657ef-ff70-4407-92a3-02daccbd947e
    creationTimestamp: '2026-08-13T01:37:41Z'
    namespace: clusters-fir
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: fir
      uid: ecf202e0-5bb7-4c43-9f54-a5b4147b90f1
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: etcd
  status:
    replicas: 1
    readyReplicas: 0
    availableReplicas: 0
