apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: porch
  namespace: garden-tools
  uid: 80635579-9ed8-4bbd-a552-837d9f7c5968
  creationTimestamp: '2025-09-17T03:27:00Z'
  generation: 1
  labels: {shoot.gardener.cloud/status: progressing}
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
  technicalID: shoot--tools--porch
  seedName: seed-eu1
  observedGeneration: 1
  hibernated: false
  lastOperation: {type: Reconcile, state: Processing, progress: 84, description: Waiting until shoot worker nodes have been reconciled, lastUpdateTime: '2026-01-15T03:08:00Z'}
  conditions:
  - {type: APIServerAvailable, status: 'True', reason: HealthzRequestSucceeded, message: API server /healthz endpoint responded with success status code., lastTransitionTime: '2025-09-17T03:39:00Z'}
  - {type: ControlPlaneHealthy, status: 'True', reason: ControlPlaneRunning, message: All control plane components are healthy., lastTransitionTime: '2025-09-17T03:39:00Z'}
  - {type: EveryNodeReady, status: Progressing, reason: NodesRollOutScalingUp, message: Machine deployment shoot--tools--porch-pool-z1 is rolling out., lastTransitionTime: '2026-01-15T03:10:00Z'}
  - {type: SystemComponentsHealthy, status: 'True', reason: SystemComponentsRunning, message: All system components are healthy., lastTransitionTime: '2025-09-17T03:39:00Z'}
  lastMaintenance: {state: Succeeded, triggeredTime: '2026-01-15T03:03:00Z', description: 'All maintenance operations successful. Worker pool "pool": Updated machine image.'}
---
apiVersion: extensions.gardener.cloud/v1alpha1
kind: Infrastructure
metadata:
  name: porch
  namespace: shoot--tools--porch
  uid: bf99cd89-a72f-40e9-a28a-96e1fb6e18aa
  creationTimestamp: '2025-09-17T03:27:00Z'
  finalizers: [extensions.gardener.cloud/aws]
spec: {type: aws}
status:
  lastOperation: {type: Reconcile, state: Succeeded, progress: 100, description: Successfully reconciled Infrastructure, lastUpdateTime: '2026-01-15T03:05:00Z'}
---
apiVersion: extensions.gardener.cloud/v1alpha1
kind: Worker
metadata:
  name: porch
  namespace: shoot--tools--porch
  uid: d72c7f7e-c545-4e8c-af5a-4ec55d46e98d
  creationTimestamp: '2025-09-17T03:27:00Z'
  finalizers: [extensions.gardener.cloud/aws]
spec: {type: aws}
status:
  lastOperation: {type: Reconcile, state: Processing, progress: 50, description: Reconciling the Worker, lastUpdateTime: '2026-01-15T03:08:00Z'}
---
apiVersion: machine.sapcloud.io/v1alpha1
kind: Machine
metadata:
  name: shoot--tools--porch-pool-z1-24z4s
  namespace: shoot--tools--porch
  uid: 92c6a163-730b-4f32-ac36-0d1bdd07515c
  creationTimestamp: '2026-01-15T03:09:00Z'
  finalizers: [machine.sapcloud.io/machine-controller-manager]
spec: {}
status:
  currentStatus: {phase: Running, lastUpdateTime: '2026-01-15T03:12:00Z'}
  lastOperation: {type: Create, state: Successful, description: Machine successfully joined the cluster, lastUpdateTime: '2026-01-15T03:12:00Z'}
---
apiVersion: machine.sapcloud.io/v1alpha1
kind: Machine
metadata:
  name: shoot--tools--porch-pool-z1-9hwg6
  namespace: shoot--tools--porch
  uid: c1ddb42a-9f09-4f61-8e6b-ae8f5070625d
  creationTimestamp: '2026-01-15T03:18:00Z'
  finalizers: [machine.sapcloud.io/machine-controller-manager]
spec: {}
status:
  currentStatus: {phase: Running, lastUpdateTime: '2026-01-15T03:21:00Z'}
  lastOperation: {type: Create, state: Successful, description: Machine successfully joined the cluster, lastUpdateTime: '2026-01-15T03:21:00Z'}
---
apiVersion: machine.sapcloud.io/v1alpha1
kind: Machine
metadata:
  name: shoot--tools--porch-pool-z1-xg2j7
  namespace: shoot--tools--porch
  uid: 4e265031-d791-4ef3-8362-4c56c0461fee
  creationTimestamp: '2025-12-16T03:27:00Z'
  deletionTimestamp: '2026-01-15T03:21:30Z'
  finalizers: [machine.sapcloud.io/machine-controller-manager]
spec: {}
status:
  currentStatus: {phase: Terminating, lastUpdateTime: '2026-01-15T03:26:24Z'}
  lastOperation: {type: Delete, state: Processing, description: Drain successful. Initiate VM deletion, lastUpdateTime: '2026-01-15T03:26:24Z'}
