apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: ip-10-2-8-14
    uid: 7efb8ffc-0bce-42f4-bd9c-7ab666e450d9
    creationTimestamp: '2026-10-13T02:50:41Z'
    labels:
      kubernetes.io/hostname: ip-10-2-8-14
      node-role.kubernetes.io/worker: ''
      karpenter.sh/nodepool: general
      karpenter.sh/initialized: 'true'
      karpenter.sh/registered: 'true'
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      name: general-h7c3v
      uid: 9a7a7c75-d97e-4ca2-bec2-b054e053df19
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///eu-west-1a/i-030bf835f50aba562
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-10-13T02:50:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-10-13T02:50:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-13T16:31:29Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: ip-10-2-9-40
    uid: ceb57dd2-5f03-458c-9e8e-0516e20e6549
    creationTimestamp: '2026-10-16T22:02:41Z'
    labels:
      kubernetes.io/hostname: ip-10-2-9-40
      node-role.kubernetes.io/worker: ''
      karpenter.sh/nodepool: general
      karpenter.sh/initialized: 'true'
      karpenter.sh/registered: 'true'
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      name: general-m5n9g
      uid: 65b7adf3-dadd-4720-8185-021cdcdab9d4
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///eu-west-1a/i-06f55dcd7d4da3677
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-10-16T22:02:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-10-16T22:02:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-17T02:36:17Z'
      reason: KubeletReady
      message: kubelet is posting ready status
