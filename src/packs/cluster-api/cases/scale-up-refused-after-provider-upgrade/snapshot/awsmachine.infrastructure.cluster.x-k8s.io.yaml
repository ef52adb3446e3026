apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: otter-cp-w9c2f
    uid: 8aaccdfc-6f92-4928-ab14-6f2b17312e09
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: otter
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: otter-cp-w9c2f
      uid: 999af0d2-264c-4df2-a23c-d4cc6d855386
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///c9d051ac1182817a4
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-03T05:45:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: otter-md-0-7fd9c-h5t7r
    uid: 6f9e362b-62bb-4731-98c2-39ae990ce270
    creationTimestamp: '2026-06-29T05:45:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: otter
      cluster.x-k8s.io/deployment-name: otter-md-0
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: otter-md-0-7fd9c-h5t7r
      uid: e9bcc8c1-6fe9-4d81-b512-aaf2f728f9aa
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///7349cf477a5369766
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-03T05:45:41Z'
