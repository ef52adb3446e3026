apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: teak-a-7fd9c-b3h7j
    uid: dbb2ed05-877b-4689-a646-d6c92d263281
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-a
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: teak-a-7fd9c-b3h7j
      uid: 5fcd3d8c-14d4-4a36-9bfb-e6eba324cde3
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///1a6332d9d6ee65aff
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-26T20:00:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: teak-a-7fd9c-d9m2w
    uid: c4ecec6a-831b-42a5-94f7-80ad2aee2e7a
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-a
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: teak-a-7fd9c-d9m2w
      uid: ce8f6c29-159a-47b0-9f49-f71d68faf97b
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///26eb5cd3c4a8d746c
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-26T20:00:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: teak-a-7fd9c-r6v4k
    uid: 77fc4d21-a05a-40fa-a914-c5426b13788d
    creationTimestamp: '2026-10-01T19:55:41Z'
    namespace: clusters-teak
    labels:
      cluster.x-k8s.io/cluster-name: teak
      cluster.x-k8s.io/deployment-name: teak-a
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: teak-a-7fd9c-r6v4k
      uid: 16a00036-5b4b-479d-bd47-819f09b798f9
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///b352b2c73b9b7e6cf
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-01T19:56:11Z'
