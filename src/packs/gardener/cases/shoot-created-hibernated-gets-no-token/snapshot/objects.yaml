apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: dormer
  namespace: garden-tools
  uid: 7b7282c4-2a81-45ff-bd2f-147cb75206e6
  creationTimestamp: '2024-01-19T09:07:00Z'
  generation: 1
  labels: {shoot.gardener.cloud/status: unhealthy}
  finalizers: [gardener]
spec:
  region: eu-1
  seedName: seed-eu1
  kubernetes: {version: 1.30.8}
  hibernation: {enabled: true}
  provider:
    type: aws
    workers:
    - {name: pool, minimum: 2, maximum: 4}
status:
  technicalID: shoot--tools--dormer
  seedName: seed-eu1
  observedGeneration: 1
  hibernated: false
  lastOperation: {type: Create, state: Error, progress: 51, description: 'Flow "Shoot cluster reconciliation" encountered task errors: [task "Deploying gardener-resource-manager" failed: retry failed with context deadline exceeded, last error: retry failed with context deadline exceeded, last error: token not yet generated] Operation will be retried.', lastUpdateTime: '2024-01-19T09:54:00Z'}
  lastErrors:
  - {description: 'task "Deploying gardener-resource-manager" failed: retry failed with context deadline exceeded, last error: retry failed with context deadline exceeded, last error: token not yet generated', taskID: Deploying gardener-resource-manager, lastUpdateTime: '2024-01-19T09:54:00Z'}
  conditions:
  - {type: APIServerAvailable, status: Unknown, reason: ConditionInitialized, message: The condition has been initialized but its semantic check has not been performed yet., lastTransitionTime: '2024-01-19T09:07:00Z'}
  - {type: ControlPlaneHealthy, status: Unknown, reason: ConditionInitialized, message: The condition has been initialized but its semantic check has not been performed yet., lastTransitionTime: '2024-01-19T09:07:00Z'}
  - {type: EveryNodeReady, status: Unknown, reason: ConditionInitialized, message: The condition has been initialized but its semantic check has not been performed yet., lastTransitionTime: '2024-01-19T09:07:00Z'}
  - {type: SystemComponentsHealthy, status: Unknown, reason: ConditionInitialized, message: The condition has been initialized but its semantic check has not been performed yet., lastTransitionTime: '2024-01-19T09:07:00Z'}
---
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: gable
  namespace: garden-tools
  uid: f27e25c5-de1b-40fe-a7ae-14fc8dadfd8d
  creationTimestamp: '2023-12-20T09:56:00Z'
  generation: 1
  labels: {shoot.gardener.cloud/status: healthy}
  finalizers: [gardener]
spec:
  region: eu-1
  seedName: seed-eu1
  kubernetes: {version: 1.30.8}
  provider:
    type: aws
    workers:
    - {name: pool, minimum: 2, maximum: 4}
status:
  technicalID: shoot--tools--gable
  seedName: seed-eu1
  observedGeneration: 1
  hibernated: false
  lastOperation: {type: Reconcile, state: Succeeded, progress: 100, description: Shoot cluster has been successfully reconciled., lastUpdateTime: '2024-01-19T04:56:00Z'}
  conditions:
  - {type: APIServerAvailable, status: 'True', reason: HealthzRequestSucceeded, message: API server /healthz endpoint responded with success status code., lastTransitionTime: '2023-12-20T10:08:00Z'}
  - {type: ControlPlaneHealthy, status: 'True', reason: ControlPlaneRunning, message: All control plane components are healthy., lastTransitionTime: '2023-12-20T10:08:00Z'}
  - {type: EveryNodeReady, status: 'True', reason: EveryNodeReady, message: All nodes are ready., lastTransitionTime: '2023-12-20T10:08:00Z'}
  - {type: SystemComponentsHealthy, status: 'True', reason: SystemComponentsRunning, message: All system components are healthy., lastTransitionTime: '2023-12-20T10:08:00Z'}
