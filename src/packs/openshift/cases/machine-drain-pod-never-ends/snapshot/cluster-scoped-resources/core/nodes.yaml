---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: teal-worker-a
    uid: d5b4b440-cc0b-4fe8-99ef-d3d0b598e688
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: teal-worker-b
    uid: 975e239c-d870-43c4-9145-930d7bcd5dad
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
kind: NodeList
