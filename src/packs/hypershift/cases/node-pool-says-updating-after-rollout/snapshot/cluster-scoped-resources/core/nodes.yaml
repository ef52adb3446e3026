apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-12-04T11:00:00Z'
    labels:
      kubernetes.io/hostname: ip-10-0-12-41.eu-west-1.compute.internal
      node-role.kubernetes.io/worker: ''
    name: ip-10-0-12-41.eu-west-1.compute.internal
    resourceVersion: '5558224'
    uid: 8179da6d-8b82-45a4-a0a8-89d2b2df4935
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-12-04T11:00:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-12-04T11:00:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-06-22T10:59:30Z'
      lastTransitionTime: '2025-12-04T11:00:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
kind: List
