apiVersion: v1
kind: List
items:
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    name: general
    uid: abee3252-22ea-4506-965d-dc197bc339eb
    creationTimestamp: '2026-09-07T14:31:41Z'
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
      lastTransitionTime: '2026-09-07T14:31:41Z'
      reason: NodeClassReady
    - type: ValidationSucceeded
      status: 'True'
      lastTransitionTime: '2026-09-07T14:31:41Z'
      reason: ValidationSucceeded
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-07T14:31:41Z'
      reason: Ready
