apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-12-18T08:14:00Z'
    labels:
      kubernetes.io/hostname: ip-10-0-12-41.eu-west-1.compute.internal
      node-role.kubernetes.io/worker: ''
    name: ip-10-0-12-41.eu-west-1.compute.internal
    resourceVersion: '9912149'
    uid: 932d065f-3ce3-4c46-828b-f04c9cd5605e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-12-18T08:14:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-12-18T08:14:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-07-06T08:13:30Z'
      lastTransitionTime: '2025-12-18T08:14:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
kind: List
