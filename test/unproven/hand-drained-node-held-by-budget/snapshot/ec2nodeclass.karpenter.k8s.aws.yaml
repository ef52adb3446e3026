apiVersion: v1
kind: List
items:
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    name: default
    uid: 74f5f298-fb21-4b58-a5dd-c21233a5e356
    creationTimestamp: '2026-07-21T01:51:41Z'
    finalizers:
    - karpenter.k8s.aws/termination
  spec:
    role: nodes
    amiSelectorTerms:
    - alias: al2023@latest
  status:
    conditions:
    - type: AMIsReady
      status: 'True'
      lastTransitionTime: '2026-07-21T01:51:41Z'
      reason: AMIsReady
    - type: SubnetsReady
      status: 'True'
      lastTransitionTime: '2026-07-21T01:51:41Z'
      reason: SubnetsReady
    - type: SecurityGroupsReady
      status: 'True'
      lastTransitionTime: '2026-07-21T01:51:41Z'
      reason: SecurityGroupsReady
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-21T01:51:41Z'
      reason: Ready
