apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-05-04T22:05:00Z'
    labels:
      kubernetes.io/hostname: ip-10-0-12-41.eu-west-1.compute.internal
      node-role.kubernetes.io/worker: ''
    name: ip-10-0-12-41.eu-west-1.compute.internal
    resourceVersion: '13522627'
    uid: 364837b9-db40-4abf-aac5-a903d73820c9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-05-04T22:05:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-05-04T22:05:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-11-20T22:04:30Z'
      lastTransitionTime: '2025-05-04T22:05:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
kind: List
