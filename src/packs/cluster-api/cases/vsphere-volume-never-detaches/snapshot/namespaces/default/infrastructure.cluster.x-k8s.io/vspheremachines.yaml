---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
      cluster.x-k8s.io/control-plane: ''
    name: mgmt-cp-x2kpj
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: mgmt-cp-x2kpj
      uid: 8e8f9e05-cd74-4920-ad8c-b6806d1628d3
    uid: f3dc93ae-67fc-4c6c-acff-ba181ac3c511
  spec:
    providerID: vsphere://mgmt-cp-x2kpj
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
      cluster.x-k8s.io/deployment-name: mgmt-md-0
      cluster.x-k8s.io/set-name: mgmt-md-0-rvjdg
    name: mgmt-md-0-rvjdg-j6m4x
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: mgmt-md-0-rvjdg-j6m4x
      uid: 10351ca2-4dc5-46e7-bcd2-0340deff0686
    uid: d6c3985d-6250-4ac1-9fbd-21b926153f84
  spec:
    providerID: vsphere://mgmt-md-0-rvjdg-j6m4x
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2026-02-25T10:20:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
      cluster.x-k8s.io/deployment-name: mgmt-md-0
      cluster.x-k8s.io/set-name: mgmt-md-0-rvjdg
    name: mgmt-md-0-rvjdg-d4fbg
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: mgmt-md-0-rvjdg-d4fbg
      uid: 34e95d16-5237-4c41-9832-677a90c05788
    uid: 539c6fd5-22f0-4b78-8396-e568ed529769
  spec:
    providerID: vsphere://mgmt-md-0-rvjdg-d4fbg
  status:
    conditions:
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: VSphereMachineList
