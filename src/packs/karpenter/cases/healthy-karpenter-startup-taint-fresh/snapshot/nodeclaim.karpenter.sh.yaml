apiVersion: v1
kind: List
items:
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    name: general-f4j8s
    uid: cc10a313-681f-4211-9194-82d62c90a266
    creationTimestamp: '2026-10-16T14:31:41Z'
    labels:
      karpenter.sh/nodepool: general
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: general
      uid: abee3252-22ea-4506-965d-dc197bc339eb
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeClassRef:
      group: karpenter.k8s.aws
      kind: EC2NodeClass
      name: default
    expireAfter: 720h
  status:
    conditions:
    - type: Launched
      status: 'True'
      lastTransitionTime: '2026-10-16T16:55:41Z'
      reason: Launched
    - type: Registered
      status: 'True'
      lastTransitionTime: '2026-10-16T16:55:41Z'
      reason: Registered
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-16T16:55:41Z'
      reason: Initialized
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-16T16:55:41Z'
      reason: Ready
    nodeName: ip-10-2-1-5
    providerID: aws:///eu-west-1a/i-0206385da07c1851f
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    name: general-z2r6b
    uid: d905586f-9a9b-457a-abdb-d5843c13ff5a
    creationTimestamp: '2026-10-17T14:30:17Z'
    labels:
      karpenter.sh/nodepool: general
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: general
      uid: abee3252-22ea-4506-965d-dc197bc339eb
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeClassRef:
      group: karpenter.k8s.aws
      kind: EC2NodeClass
      name: default
    expireAfter: 720h
    startupTaints:
    - key: node.cilium.io/agent-not-ready
      effect: NoExecute
      value: 'true'
  status:
    conditions:
    - type: Launched
      status: 'True'
      lastTransitionTime: '2026-10-17T14:30:26Z'
      reason: Launched
    - type: Registered
      status: 'True'
      lastTransitionTime: '2026-10-17T14:31:11Z'
      reason: Registered
    - type: Initialized
      status: Unknown
      lastTransitionTime: '2026-10-17T14:30:17Z'
      reason: NodeNotReady
      message: Node status is NotReady
    - type: Ready
      status: Unknown
      lastTransitionTime: '2026-10-17T14:30:17Z'
      reason: ReconcilingDependents
      message: Initialized=Unknown
    nodeName: ip-10-2-3-77
    providerID: aws:///eu-west-1a/i-0b6f38cc0061c86ee
