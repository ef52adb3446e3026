apiVersion: v1
kind: List
items:
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    name: default
    uid: 5063764b-4185-4c06-8fc6-5033bc1a63f3
    creationTimestamp: '2026-09-07T14:31:41Z'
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
      lastTransitionTime: '2026-09-07T14:31:41Z'
      reason: AMIsReady
    - type: SubnetsReady
      status: 'True'
      lastTransitionTime: '2026-09-07T14:31:41Z'
      reason: SubnetsReady
    - type: SecurityGroupsReady
      status: 'True'
      lastTransitionTime: '2026-09-07T14:31:41Z'
      reason: SecurityGroupsReady
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-07T14:31:41Z'
      reason: Ready
