apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: web
  namespace: garden-shop
  uid: shoot-web
  creationTimestamp: '2026-05-12T13:10:00Z'
  finalizers:
  - gardener
spec:
  seedName: eu1
status:
  technicalID: shoot--shop--web
  conditions:
  - type: APIServerAvailable
    status: 'True'
    lastTransitionTime: '2026-05-12T13:10:00Z'
  lastOperation:
    type: Create
    state: Failed
    description: 'task "Waiting until shoot infrastructure has been reconciled" failed: the account has no free public addresses'
    lastUpdateTime: '2026-05-12T13:59:00Z'
  lastErrors:
  - description: 'task "Waiting until shoot infrastructure has been reconciled" failed: the account has no free public addresses'
    lastUpdateTime: '2026-05-12T13:59:00Z'
    codes:
    - ERR_INFRA_QUOTA_EXCEEDED
