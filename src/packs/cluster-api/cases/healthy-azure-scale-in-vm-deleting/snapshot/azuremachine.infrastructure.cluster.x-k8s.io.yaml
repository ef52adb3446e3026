apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    name: swift-cp-j4m7b
    uid: 433485e4-c234-439b-bed1-0352fba27cdb
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: swift
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: swift-cp-j4m7b
      uid: 9dfa859d-d859-47a9-b926-641e8fa4ff38
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: azure:///15b8cfcb1aaf83012
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    name: swift-md-0-7fd9c-c8f3h
    uid: 3fa76142-90f3-4590-89cd-7a78922ef001
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: swift
      cluster.x-k8s.io/deployment-name: swift-md-0
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: swift-md-0-7fd9c-c8f3h
      uid: 53a8cc3b-9d04-4c27-90c9-afd193b39dbc
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: azure:///1ceefce04ae60a219
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-20T18:25:41Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    name: swift-md-0-7fd9c-t9w5z
    uid: 3fb9ff8d-a77c-42c6-ae3a-d5d24dd3fb17
    creationTimestamp: '2026-08-16T18:25:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: swift
      cluster.x-k8s.io/deployment-name: swift-md-0
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: swift-md-0-7fd9c-t9w5z
      uid: b8bf50a3-51cd-4429-9c68-fa4c728c5b98
      controller: true
      blockOwnerDeletion: true
    deletionTimestamp: '2026-09-25T18:23:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    providerID: azure:///c46478be8373b6df4
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-25T18:23:41Z'
      reason: Deleting
      message: virtualmachine deleting
      severity: Info
    - type: VMRunning
      status: 'False'
      lastTransitionTime: '2026-09-25T18:23:41Z'
      reason: Deleting
      message: virtualmachine deleting
      severity: Info
