apiVersion: v1
kind: List
items:
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    name: general-d8w2m
    uid: 1fd158d4-2a6d-4357-86d4-fe1370884acf
    creationTimestamp: '2026-08-27T01:51:41Z'
    labels:
      karpenter.sh/nodepool: general
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: general
      uid: efb620e5-97bf-4852-8748-000102f4c3cb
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
      lastTransitionTime: '2026-08-27T09:03:41Z'
      reason: Launched
    - type: Registered
      status: 'True'
      lastTransitionTime: '2026-08-27T09:03:41Z'
      reason: Registered
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-08-27T09:03:41Z'
      reason: Initialized
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-27T09:03:41Z'
      reason: Ready
    nodeName: ip-10-1-4-9
    providerID: aws:///eu-west-1a/i-07b59a67cb324489c
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    name: general-t6p4x
    uid: 1170e77f-d9d8-48da-936d-da00eb5d9dff
    creationTimestamp: '2026-08-25T01:51:41Z'
    labels:
      karpenter.sh/nodepool: general
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: general
      uid: efb620e5-97bf-4852-8748-000102f4c3cb
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeClassRef:
      group: karpenter.k8s.aws
      kind: EC2NodeClass
      name: default
    expireAfter: 720h
    terminationGracePeriod: 1h
  status:
    conditions:
    - type: Launched
      status: 'True'
      lastTransitionTime: '2026-08-25T13:51:41Z'
      reason: Launched
    - type: Registered
      status: 'True'
      lastTransitionTime: '2026-08-25T13:51:41Z'
      reason: Registered
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-08-25T13:51:41Z'
      reason: Initialized
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-25T13:51:41Z'
      reason: Ready
    - type: Drifted
      status: 'True'
      lastTransitionTime: '2026-08-29T22:31:41Z'
      reason: NodePoolDrifted
    nodeName: ip-10-1-7-31
    providerID: aws:///eu-west-1a/i-014286e10e03f290a
