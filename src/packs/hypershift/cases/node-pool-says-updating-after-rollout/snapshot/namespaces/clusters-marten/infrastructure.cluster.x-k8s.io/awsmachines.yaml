apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: marten-s5d7q
    name: marten-workers-sb5ts-kfgf6
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: marten-workers-sb5ts-kfgf6
      uid: 6470fdb3-c091-4392-bbf6-675efd505434
    resourceVersion: '15635843'
    uid: 7fd8bea0-26fa-4a29-9e9c-856757a49eb7
  spec:
    providerID: aws:///eu-west-1a/i-0243d69b5f5d58532
  status:
    conditions:
    - lastTransitionTime: '2026-06-22T01:34:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: marten-s5d7q
    name: marten-workers-sb5ts-p622d
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: marten-workers-sb5ts-p622d
      uid: 07d0deb1-42a7-4ad3-ad76-04a634b5da1a
    resourceVersion: '1145627'
    uid: 89516b99-5121-4306-914e-02afc1006054
  spec:
    providerID: aws:///eu-west-1a/i-0b38471087b8e1c47
  status:
    conditions:
    - lastTransitionTime: '2026-06-22T01:34:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: List
