---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: coot-worker-f5h2k
    uid: 72e039e9-f991-4e41-aa3e-0b750b25cd71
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
kind: NodeList
