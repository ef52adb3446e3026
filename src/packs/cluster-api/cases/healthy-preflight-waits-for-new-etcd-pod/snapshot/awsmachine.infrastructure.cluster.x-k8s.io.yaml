apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: rook-cp-h2d6s
    uid: 87f9e7fb-2cd3-4b70-b915-2d322914b7b9
    creationTimestamp: '2026-08-17T23:32:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: rook
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: rook-cp-h2d6s
      uid: c5a8e62d-012e-4b35-865b-61fdc2646283
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///465a5c9e77f232ffc
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-21T23:32:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: rook-cp-q5l9n
    uid: 02f9b9d6-634f-45d3-aadb-f79015847321
    creationTimestamp: '2026-09-26T23:28:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: rook
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: rook-cp-q5l9n
      uid: 86cc1ee0-ae0f-4ab9-8ba3-3218df2b8224
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///f366dfa0d4d9ca58b
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-26T23:29:05Z'
