apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-07-11T10:40:00Z'
    labels:
      kubernetes.io/hostname: ip-10-0-12-41.eu-west-1.compute.internal
      node-role.kubernetes.io/worker: ''
    name: ip-10-0-12-41.eu-west-1.compute.internal
    resourceVersion: '4146898'
    uid: 5ed31202-3c7e-41cf-a8c5-6b57d367ea5f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-07-11T10:40:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-07-11T10:40:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-01-27T10:39:30Z'
      lastTransitionTime: '2025-07-11T10:40:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
kind: List
