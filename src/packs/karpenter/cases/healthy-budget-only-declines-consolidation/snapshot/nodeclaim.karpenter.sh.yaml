apiVersion: v1
kind: List
items:
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    name: general-h7c3v
    uid: 9a7a7c75-d97e-4ca2-bec2-b054e053df19
    creationTimestamp: '2026-10-12T19:38:41Z'
    labels:
      karpenter.sh/nodepool: general
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: general
      uid: 7e7cd39a-d7ad-4654-bd77-24e73703067c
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
      lastTransitionTime: '2026-10-13T10:02:41Z'
      reason: Launched
    - type: Registered
      status: 'True'
      lastTransitionTime: '2026-10-13T10:02:41Z'
      reason: Registered
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-13T10:02:41Z'
      reason: Initialized
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-13T10:02:41Z'
      reason: Ready
    - type: Consolidatable
      status: 'True'
      lastTransitionTime: '2026-10-13T19:38:41Z'
      reason: Consolidatable
    nodeName: ip-10-2-8-14
    providerID: aws:///eu-west-1a/i-030bf835f50aba562
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    name: general-m5n9g
    uid: 65b7adf3-dadd-4720-8185-021cdcdab9d4
    creationTimestamp: '2026-10-16T19:38:41Z'
    labels:
      karpenter.sh/nodepool: general
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: general
      uid: 7e7cd39a-d7ad-4654-bd77-24e73703067c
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
      lastTransitionTime: '2026-10-17T00:26:41Z'
      reason: Launched
    - type: Registered
      status: 'True'
      lastTransitionTime: '2026-10-17T00:26:41Z'
      reason: Registered
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-17T00:26:41Z'
      reason: Initialized
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-17T00:26:41Z'
      reason: Ready
    nodeName: ip-10-2-9-40
    providerID: aws:///eu-west-1a/i-06f55dcd7d4da3677
