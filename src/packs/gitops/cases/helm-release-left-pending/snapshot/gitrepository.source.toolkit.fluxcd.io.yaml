apiVersion: v1
kind: List
items:
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    name: flux-system
    uid: 089d684b-371c-4785-9883-e780efa1db60
    creationTimestamp: '2026-07-31T23:54:41Z'
    namespace: flux-system
  spec:
    interval: 1m
    url: ssh://git@git.example.com/fleet
  status:
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-09T18:54:41Z'
      reason: Succeeded
      message: stored artifact
