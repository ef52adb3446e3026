apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: ip-10-1-4-9
    uid: 90a27902-42a3-49a3-94b1-5f02e0332be1
    creationTimestamp: '2026-08-27T05:27:41Z'
    labels:
      kubernetes.io/hostname: ip-10-1-4-9
      node-role.kubernetes.io/worker: ''
      karpenter.sh/nodepool: general
      karpenter.sh/initialized: 'true'
      karpenter.sh/registered: 'true'
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      name: general-d8w2m
      uid: 1fd158d4-2a6d-4357-86d4-fe1370884acf
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///eu-west-1a/i-07b59a67cb324489c
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-08-27T05:27:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-27T05:27:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-27T12:18:05Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: ip-10-1-7-31
    uid: 435ee6cd-2feb-480a-927b-4e23e732101f
    creationTimestamp: '2026-08-25T07:51:41Z'
    labels:
      kubernetes.io/hostname: ip-10-1-7-31
      node-role.kubernetes.io/worker: ''
      karpenter.sh/nodepool: general
      karpenter.sh/initialized: 'true'
      karpenter.sh/registered: 'true'
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      name: general-t6p4x
      uid: 1170e77f-d9d8-48da-936d-da00eb5d9dff
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///eu-west-1a/i-014286e10e03f290a
    unschedulable: true
    taints:
    - key: node.kubernetes.io/unschedulable
      effect: NoSchedule
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-08-25T07:51:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-25T07:51:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-25T19:15:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
