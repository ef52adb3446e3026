apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-03-28T17:20:00Z'
    labels:
      kubernetes.io/hostname: ip-10-0-12-41.eu-west-1.compute.internal
      node-role.kubernetes.io/worker: ''
    name: ip-10-0-12-41.eu-west-1.compute.internal
    resourceVersion: '1384453'
    uid: eb608f32-7641-400c-98fb-4314e038ea9a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-03-28T17:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-03-28T17:20:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-10-14T17:19:30Z'
      lastTransitionTime: '2025-03-28T17:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
kind: List
