apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: web
  namespace: garden-shop
  uid: shoot-web
  creationTimestamp: '2026-04-28T16:40:00Z'
  finalizers:
  - gardener
spec:
  seedName: eu1
status:
  technicalID: shoot--shop--web
  conditions:
  - type: APIServerAvailable
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
  lastOperation:
    type: Reconcile
    state: Error
    description: 'task "Deploying Kubernetes API server" failed: retry failed with context deadline exceeded'
    lastUpdateTime: '2026-05-12T13:59:00Z'
  retryCycleStartTime: '2026-05-12T13:53:00Z'
  lastErrors:
  - description: 'task "Deploying Kubernetes API server" failed: retry failed with context deadline exceeded'
    lastUpdateTime: '2026-05-12T13:59:00Z'
