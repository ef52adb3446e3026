apiVersion: v1
kind: List
items:
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    name: general
    uid: 7e7cd39a-d7ad-4654-bd77-24e73703067c
    creationTimestamp: '2026-09-08T19:38:41Z'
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
      lastTransitionTime: '2026-09-08T19:38:41Z'
      reason: NodeClassReady
    - type: ValidationSucceeded
      status: 'True'
      lastTransitionTime: '2026-09-08T19:38:41Z'
      reason: ValidationSucceeded
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-08T19:38:41Z'
      reason: Ready
