apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-11-15T15:30:00Z'
    labels:
      kubernetes.io/hostname: mgmt-worker-1
      node-role.kubernetes.io/worker: ''
    name: mgmt-worker-1
    resourceVersion: '6154315'
    uid: 77360aec-b8dc-4d7a-af41-8e1a074fe494
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-11-15T15:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-11-15T15:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-06-03T15:29:30Z'
      lastTransitionTime: '2025-11-15T15:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
kind: List
