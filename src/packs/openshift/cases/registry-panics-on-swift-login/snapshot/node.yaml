apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-0
    uid: 9b94b9be-08c4-4f59-b8b6-6aaa2c27352c
    creationTimestamp: '2026-08-22T16:11:41Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-08-22T16:11:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-22T16:11:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-22T16:29:29Z'
      reason: KubeletReady
      message: kubelet is posting ready status
