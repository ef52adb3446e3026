apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-05-23T14:31:00Z'
    labels:
      kubernetes.io/hostname: mgmt-worker-1
      node-role.kubernetes.io/worker: ''
    name: mgmt-worker-1
    resourceVersion: '15295921'
    uid: a9455f78-e3ec-486a-87cc-129ae5bc51cc
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-05-23T14:31:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-05-23T14:31:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-12-09T14:30:30Z'
      lastTransitionTime: '2025-05-23T14:31:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
kind: List
