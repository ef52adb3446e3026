---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: kite-worker-1a-x2k9d
    uid: 18312cf6-1a70-4a05-a84b-07660c5d671b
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
