apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: etcd
    uid: 6fba0248-e000-4698-9467-dfc722b67099
    creationTimestamp: '2026-09-30T14:52:59Z'
    namespace: clusters-pine
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: pine
      uid: 0d98169c-ef22-4c5a-a945-2c14dbf6a5c7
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
