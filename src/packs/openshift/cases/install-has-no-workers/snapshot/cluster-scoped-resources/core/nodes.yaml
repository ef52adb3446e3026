---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-17T09:04:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-0
    uid: ccb17efb-898a-4c79-9f40-d1f834bcaf3e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:04:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T09:05:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-17T09:04:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-1
    uid: 78492578-ad0d-4b32-95af-264d5e8f8af9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:04:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T09:05:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-17T09:04:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-2
    uid: 15fc6a0b-b9fc-4ae7-98cc-234852ac0789
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:04:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T09:05:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
kind: NodeList
