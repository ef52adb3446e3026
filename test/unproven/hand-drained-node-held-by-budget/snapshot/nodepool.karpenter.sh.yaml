apiVersion: v1
kind: List
items:
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    name: general
    uid: efb620e5-97bf-4852-8748-000102f4c3cb
    creationTimestamp: '2026-07-21T01:51:41Z'
  spec:
    template:
      spec:
        nodeClassRef:
          group: karpenter.k8s.aws
          kind: EC2NodeClass
          name: default
        requirements:
        - key: karpenter.sh/capacity-type
          operator: In
          values:
          - on-demand
  status:
    conditions:
    - type: NodeClassReady
      status: 'True'
      lastTransitionTime: '2026-07-21T01:51:41Z'
      reason: NodeClassReady
    - type: ValidationSucceeded
      status: 'True'
      lastTransitionTime: '2026-07-21T01:51:41Z'
      reason: ValidationSucceeded
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-21T01:51:41Z'
      reason: Ready
