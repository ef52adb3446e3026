apiVersion: v1
kind: List
items:
- apiVersion: helm.toolkit.fluxcd.io/v2beta1
  kind: HelmRelease
  metadata:
    name: chaos
    uid: a1d23117-0ef4-4647-9035-42dbf58fb1b7
    creationTimestamp: '2026-07-31T23:54:41Z'
    namespace: flux-system
    finalizers:
    - finalizers.fluxcd.io
  spec:
    interval: 10m
    chart:
      spec:
        chart: chaos
  status:
    failures: 17
    upgradeFailures: 17
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-09T22:19:41Z'
      reason: UpgradeFailed
      message: 'Helm upgrade failed: another operation (install/upgrade/rollback) is in progress'
    - type: Released
      status: 'False'
      lastTransitionTime: '2026-09-09T22:19:41Z'
      reason: UpgradeFailed
      message: 'Helm upgrade failed: another operation (install/upgrade/rollback) is in progress'
- apiVersion: helm.toolkit.fluxcd.io/v2beta1
  kind: HelmRelease
  metadata:
    name: metrics
    uid: 6700f74e-5171-4f7e-876e-2257f45f2e43
    creationTimestamp: '2026-07-31T23:54:41Z'
    namespace: flux-system
    finalizers:
    - finalizers.fluxcd.io
  spec:
    interval: 10m
    chart:
      spec:
        chart: metrics
  status:
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-08T23:54:41Z'
      reason: ReconciliationSucceeded
      message: Release reconciliation succeeded
