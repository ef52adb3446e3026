apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-04-06T09:20:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pipit-csx7j
    name: pipit-workers-z9qjv-cr29d
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: pipit-workers-z9qjv-cr29d
      uid: 15d15272-be6c-4cff-bf60-a42d832ff10b
    resourceVersion: '1627567'
    uid: 712ef62b-c8f8-4ed5-8e60-d7286625ee6b
  spec:
    providerID: aws:///eu-west-1a/i-0693be93967c2f702
  status:
    conditions:
    - lastTransitionTime: '2026-04-06T09:24:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2026-04-06T09:20:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pipit-csx7j
    name: pipit-workers-z9qjv-sj9dw
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: pipit-workers-z9qjv-sj9dw
      uid: ffc20964-75ef-4ce2-b0a7-66f67eab70b5
    resourceVersion: '3216336'
    uid: 6176a940-c61b-448d-87f3-fdb04d18b242
  spec:
    providerID: aws:///eu-west-1a/i-05e3d72eaf52a4130
  status:
    conditions:
    - lastTransitionTime: '2026-04-06T09:24:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: List
