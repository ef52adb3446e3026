apiVersion: v1
kind: List
items:
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    name: flux-system
    uid: 943a7c14-535d-4d4b-a098-78268eb46c99
    creationTimestamp: '2026-09-18T12:34:41Z'
    namespace: flux-system
  spec:
    interval: 1m
    url: ssh://git@git.example.com/fleet
  status:
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-28T07:34:41Z'
      reason: Succeeded
      message: stored artifact
