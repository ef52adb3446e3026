apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: chaos.0d32ffcdce5af28b
    uid: d1a59b2c-a685-4002-8acb-30100d05e405
    creationTimestamp: '2026-09-09T22:19:41Z'
    namespace: flux-system
  involvedObject:
    apiVersion: helm.toolkit.fluxcd.io/v2beta1
    kind: HelmRelease
    name: chaos
    namespace: flux-system
    uid: a1d23117-0ef4-4647-9035-42dbf58fb1b7
  reason: error
  message: 'Helm upgrade failed: another operation (install/upgrade/rollback) is in progress'
  type: Normal
  count: 17
  firstTimestamp: '2026-09-09T22:19:41Z'
  lastTimestamp: '2026-09-09T23:51:41Z'
