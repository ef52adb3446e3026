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
      cluster.x-k8s.io/cluster-name: loch
      cluster.x-k8s.io/control-plane: ''
    name: loch-cp-bln59
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: loch-cp-bln59
      uid: 4485c739-1565-4f20-9557-91dd3f72514b
    uid: 5946e260-1c6c-498c-a4aa-bb12d1c382b1
  spec:
    providerID: vsphere://loch-cp-bln59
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
      cluster.x-k8s.io/cluster-name: loch
      cluster.x-k8s.io/deployment-name: loch-md-0
      cluster.x-k8s.io/set-name: loch-md-0-6l7ck
    name: loch-md-0-6l7ck-csd4b
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: loch-md-0-6l7ck-csd4b
      uid: bd997844-615d-4a6b-a864-5b6fde75985f
    uid: ebb3a7c6-c59d-41d6-9044-af695441739b
  spec:
    providerID: vsphere://loch-md-0-6l7ck-csd4b
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2026-03-17T09:20:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: loch
      cluster.x-k8s.io/deployment-name: loch-md-0
      cluster.x-k8s.io/set-name: loch-md-0-6l7ck
    name: loch-md-0-6l7ck-jphfj
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: loch-md-0-6l7ck-jphfj
      uid: a200e799-8e36-462c-8560-dc4290df3d62
    uid: 12de1981-0508-47b9-b6ef-91753764dbaf
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:20:00Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:20:00Z'
      reason: WaitingForBootstrapData
      severity: Info
      status: 'False'
      type: VMProvisioned
    ready: false
kind: VSphereMachineList
