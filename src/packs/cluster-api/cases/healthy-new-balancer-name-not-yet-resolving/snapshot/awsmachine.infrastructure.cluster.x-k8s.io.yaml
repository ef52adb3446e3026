apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: tern-cp-f6w2j
    uid: f8ce0f0d-12d2-45f7-bf9f-f1afde52d73c
    creationTimestamp: '2026-09-23T08:10:05Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: tern
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: tern-cp-f6w2j
      uid: 97c28eea-9825-4ea0-88ee-6bf3e48bbb93
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///ccc0d2abfe3b90572
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-23T08:10:15Z'
