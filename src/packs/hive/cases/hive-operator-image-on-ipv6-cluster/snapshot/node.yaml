apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-1
    uid: 6f8e8225-ff85-486f-b475-1ec468675418
    creationTimestamp: '2026-10-12T18:54:41Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-10-12T18:54:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-10-12T18:54:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-16T18:54:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
