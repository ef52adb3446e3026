apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    name: dove-cp-w8p2r
    uid: 24a50ac0-4e40-4002-8af0-bfd0f800673a
    creationTimestamp: '2026-08-20T09:46:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dove
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: dove-cp-w8p2r
      uid: 8b1d28e3-d24f-4ee3-bc3f-0b170c4d0746
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: openstack:///33d09dcbb4d6bad4a
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-24T09:46:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    name: dove-md-0-7fd9c-k4z9c
    uid: 71d2d024-d9f6-484f-9924-ec7ac8bd4068
    creationTimestamp: '2026-08-20T09:46:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dove
      cluster.x-k8s.io/deployment-name: dove-md-0
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: dove-md-0-7fd9c-k4z9c
      uid: 5973d606-ed46-4cd3-aaf3-8ed62f395834
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: openstack:///76777a77f402c224f
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-24T09:46:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    name: dove-md-0-7fd9c-m7t3f
    uid: cd98dc9c-1794-4c29-911a-9ab1ae5da4e7
    creationTimestamp: '2026-09-29T09:44:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: dove
      cluster.x-k8s.io/deployment-name: dove-md-0
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: dove-md-0-7fd9c-m7t3f
      uid: f11193c8-b7f0-48c0-85e7-9ffd08eca399
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: openstack:///612ad3a3d3a7ed214
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-29T09:44:53Z'
