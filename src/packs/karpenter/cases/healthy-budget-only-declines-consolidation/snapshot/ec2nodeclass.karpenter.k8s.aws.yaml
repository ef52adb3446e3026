apiVersion: v1
kind: List
items:
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    name: default
    uid: 81f219eb-508d-404c-a30b-a46a16ce1f5a
    creationTimestamp: '2026-09-08T19:38:41Z'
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
      lastTransitionTime: '2026-09-08T19:38:41Z'
      reason: AMIsReady
    - type: SubnetsReady
      status: 'True'
      lastTransitionTime: '2026-09-08T19:38:41Z'
      reason: SubnetsReady
    - type: SecurityGroupsReady
      status: 'True'
      lastTransitionTime: '2026-09-08T19:38:41Z'
      reason: SecurityGroupsReady
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-08T19:38:41Z'
      reason: Ready
