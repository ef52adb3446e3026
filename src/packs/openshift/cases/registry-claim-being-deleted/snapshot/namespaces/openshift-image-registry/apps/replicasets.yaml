---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-16T20:05:00Z'
    generation: 1
    labels:
      app: cluster-image-registry-operator
      pod-template-hash: t9lmwrxrv
    name: cluster-image-registry-operator-t9lmwrxrv
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-image-registry-operator
      uid: d700d869-2525-488b-b1f5-497346ab537c
    uid: 8f399283-deba-4750-b38f-3985fdbca525
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-image-registry-operator
        pod-template-hash: t9lmwrxrv
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: image-registry
      pod-template-hash: p7lhq56kd
    name: image-registry-p7lhq56kd
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: image-registry
      uid: a82892b3-d1ab-470a-92cb-343a5b8842c8
    uid: 01c8e5f3-ec59-42ce-b203-f175333e1995
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: image-registry
        pod-template-hash: p7lhq56kd
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-16T20:10:00Z'
    generation: 1
    labels:
      app: image-registry
      pod-template-hash: 6f9c7d8b5
    name: image-registry-6f9c7d8b5
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: image-registry
      uid: a82892b3-d1ab-470a-92cb-343a5b8842c8
    uid: f23e7e18-6392-40b4-a060-79bd015fd0ac
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: image-registry
        pod-template-hash: 6f9c7d8b5
  status:
    replicas: 1
kind: ReplicaSetList
