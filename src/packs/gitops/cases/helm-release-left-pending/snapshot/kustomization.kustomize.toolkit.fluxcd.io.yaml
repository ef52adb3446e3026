apiVersion: v1
kind: List
items:
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    name: flux-system
    uid: a40523df-1ce1-47b8-b8ba-1239455d63ec
    creationTimestamp: '2026-07-31T23:54:41Z'
    namespace: flux-system
    finalizers:
    - finalizers.fluxcd.io
  spec:
    interval: 10m
    path: ./flux-system
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
  status:
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-09T23:50:41Z'
      reason: ReconciliationSucceeded
      message: 'Applied revision: main@sha1:9b6c18aea7d0cbeb453ff781fc4dbb8752402c14'
