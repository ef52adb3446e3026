apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    name: lark-cp-d3k8p
    uid: c4d7be16-661c-4849-a5c3-186f4e9c3177
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: lark-cp-d3k8p
      uid: 920a66d0-c0ff-4f9d-b625-c9ccbe0ffbb8
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: vsphere:///462b8e09076401239
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    name: lark-md-0-7fd9c-b7n2c
    uid: 1b0a3bd9-2b1b-4909-9f16-bc799f45d158
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
      cluster.x-k8s.io/deployment-name: lark-md-0
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: lark-md-0-7fd9c-b7n2c
      uid: 10ea317f-2bc5-4c24-be10-9717613c4a19
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: vsphere:///c38c0db5431c65da5
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    name: lark-md-0-7fd9c-g5r9t
    uid: 3dc55f07-7f0a-492e-9a77-b9f8b5714f5c
    creationTimestamp: '2026-08-15T13:18:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
      cluster.x-k8s.io/deployment-name: lark-md-0
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: lark-md-0-7fd9c-g5r9t
      uid: dda24bc9-8310-4c2f-bbf9-375761d0d64e
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: vsphere:///c1a3e1befbe51dfe4
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-19T13:18:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    name: lark-md-0-7fd9c-v2x6q
    uid: 64274d7a-1ba2-4ecf-b23d-089d10c611dc
    creationTimestamp: '2026-09-24T13:14:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lark
      cluster.x-k8s.io/deployment-name: lark-md-0
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: lark-md-0-7fd9c-v2x6q
      uid: 69359e00-292b-4269-8ebf-d6b27f41f448
      controller: true
      blockOwnerDeletion: true
  spec: {}
  status:
    ready: false
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-24T13:15:05Z'
      reason: Cloning
      message: 1 of 2 completed
      severity: Info
    - type: VMProvisioned
      status: 'False'
      lastTransitionTime: '2026-09-24T13:14:53Z'
      reason: Cloning
      severity: Info
