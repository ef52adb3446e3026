apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: ledger
  namespace: garden-tools
  uid: 20f26b2e-65f3-4d4f-a16d-0ec7ecc351b9
  creationTimestamp: '2023-12-01T12:05:00Z'
  generation: 1
  labels: {shoot.gardener.cloud/status: unhealthy}
  finalizers: [gardener]
spec:
  region: eu-1
  seedName: seed-eu1
  kubernetes: {version: 1.30.8}
  provider:
    type: openstack
    workers:
    - {name: pool, minimum: 2, maximum: 4}
status:
  technicalID: shoot--tools--ledger
  seedName: seed-eu1
  observedGeneration: 1
  hibernated: false
  lastOperation: {type: Reconcile, state: Error, progress: 86, description: 'Flow "Shoot cluster reconciliation" encountered task errors: [task "Waiting until shoot worker nodes have been reconciled" failed: Error while waiting for Worker shoot--tools--ledger/ledger to become ready: error during reconciliation: Error reconciling worker: Failed while waiting for all machine deployments to be ready: ''machine(s) failed: 1 error occurred: "shoot--tools--ledger-pool-z1-75867-smh6r": Cloud provider message - machine codes error: code = [Internal] message = [error waiting for server [ID="ac4d3428-85a9-4a62-82d7-f1926f9fa4da"] to reach target status: server [ID="ac4d3428-85a9-4a62-82d7-f1926f9fa4da"] reached unexpected status "ERROR", fault: {Code:500 Details: Message:Build of instance ac4d3428-85a9-4a62-82d7-f1926f9fa4da aborted: VolumeSizeExceedsAvailableQuota: Requested volume or snapshot exceeds allowed gigabytes quota. Requested 20G, quota is 584G and 576G has been consumed.}]''] Operation will be retried.', lastUpdateTime: '2024-01-10T12:02:00Z'}
  lastErrors:
  - {description: 'task "Waiting until shoot worker nodes have been reconciled" failed: Error while waiting for Worker shoot--tools--ledger/ledger to become ready: error during reconciliation: Error reconciling worker: Failed while waiting for all machine deployments to be ready: ''machine(s) failed: 1 error occurred: "shoot--tools--ledger-pool-z1-75867-smh6r": Cloud provider message - machine codes error: code = [Internal] message = [error waiting for server [ID="ac4d3428-85a9-4a62-82d7-f1926f9fa4da"] to reach target status: server [ID="ac4d3428-85a9-4a62-82d7-f1926f9fa4da"] reached unexpected status "ERROR", fault: {Code:500 Details: Message:Build of instance ac4d3428-85a9-4a62-82d7-f1926f9fa4da aborted: VolumeSizeExceedsAvailableQuota: Requested volume or snapshot exceeds allowed gigabytes quota. Requested 20G, quota is 584G and 576G has been consumed.}]''', taskID: Waiting until shoot worker nodes have been reconciled, lastUpdateTime: '2024-01-10T12:02:00Z'}
  conditions:
  - {type: APIServerAvailable, status: 'True', reason: HealthzRequestSucceeded, message: API server /healthz endpoint responded with success status code., lastTransitionTime: '2023-12-01T12:17:00Z'}
  - {type: ControlPlaneHealthy, status: 'True', reason: ControlPlaneRunning, message: All control plane components are healthy., lastTransitionTime: '2023-12-01T12:17:00Z'}
  - {type: EveryNodeReady, status: 'False', reason: MissingNodes, message: Not enough worker nodes registered in worker pool "pool" to meet minimum desired machine count. (1/2)., lastTransitionTime: '2024-01-10T11:10:00Z'}
  - {type: SystemComponentsHealthy, status: 'True', reason: SystemComponentsRunning, message: All system components are healthy., lastTransitionTime: '2023-12-01T12:17:00Z'}
---
apiVersion: extensions.gardener.cloud/v1alpha1
kind: Infrastructure
metadata:
  name: ledger
  namespace: shoot--tools--ledger
  uid: 600e28cb-1779-45e5-8fb8-0416ccf9a222
  creationTimestamp: '2023-12-01T12:05:00Z'
  finalizers: [extensions.gardener.cloud/openstack]
spec: {type: openstack}
status:
  lastOperation: {type: Reconcile, state: Succeeded, progress: 100, description: Successfully reconciled Infrastructure, lastUpdateTime: '2024-01-10T11:51:00Z'}
---
apiVersion: extensions.gardener.cloud/v1alpha1
kind: Worker
metadata:
  name: ledger
  namespace: shoot--tools--ledger
  uid: 10a5db65-d56b-4c23-8fdf-4a471620d76b
  creationTimestamp: '2023-12-01T12:05:00Z'
  finalizers: [extensions.gardener.cloud/openstack]
spec: {type: openstack}
status:
  lastOperation: {type: Reconcile, state: Error, progress: 50, description: 'Error reconciling worker: Failed while waiting for all machine deployments to be ready: ''machine(s) failed: 1 error occurred: "shoot--tools--ledger-pool-z1-75867-smh6r": Cloud provider message - machine codes error: code = [Internal] message = [error waiting for server [ID="ac4d3428-85a9-4a62-82d7-f1926f9fa4da"] to reach target status: server [ID="ac4d3428-85a9-4a62-82d7-f1926f9fa4da"] reached unexpected status "ERROR", fault: {Code:500 Details: Message:Build of instance ac4d3428-85a9-4a62-82d7-f1926f9fa4da aborted: VolumeSizeExceedsAvailableQuota: Requested volume or snapshot exceeds allowed gigabytes quota. Requested 20G, quota is 584G and 576G has been consumed.}]''', lastUpdateTime: '2024-01-10T12:02:00Z'}
  lastError: {description: 'Error reconciling worker: Failed while waiting for all machine deployments to be ready: ''machine(s) failed: 1 error occurred: "shoot--tools--ledger-pool-z1-75867-smh6r": Cloud provider message - machine codes error: code = [Internal] message = [error waiting for server [ID="ac4d3428-85a9-4a62-82d7-f1926f9fa4da"] to reach target status: server [ID="ac4d3428-85a9-4a62-82d7-f1926f9fa4da"] reached unexpected status "ERROR", fault: {Code:500 Details: Message:Build of instance ac4d3428-85a9-4a62-82d7-f1926f9fa4da aborted: VolumeSizeExceedsAvailableQuota: Requested volume or snapshot exceeds allowed gigabytes quota. Requested 20G, quota is 584G and 576G has been consumed.}]''', lastUpdateTime: '2024-01-10T12:02:00Z'}
---
apiVersion: machine.sapcloud.io/v1alpha1
kind: MachineDeployment
metadata: {name: shoot--tools--ledger-pool-z1, namespace: shoot--tools--ledger, uid: 990aca95-9605-40b6-bc7a-39e2d4e35eac, creationTimestamp: '2023-12-01T12:05:00Z'}
spec: {replicas: 2}
status:
  replicas: 2
  readyReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability., lastTransitionTime: '2024-01-10T11:01:00Z'}
---
apiVersion: machine.sapcloud.io/v1alpha1
kind: MachineSet
metadata:
  name: shoot--tools--ledger-pool-z1-75867
  namespace: shoot--tools--ledger
  uid: 3282baee-8617-4dc8-9b6a-9a6227cf78a2
  creationTimestamp: '2023-12-01T12:05:00Z'
  ownerReferences:
  - {apiVersion: machine.sapcloud.io/v1alpha1, kind: MachineDeployment, name: shoot--tools--ledger-pool-z1, uid: 990aca95-9605-40b6-bc7a-39e2d4e35eac, controller: true}
spec: {replicas: 2}
status: {replicas: 2, readyReplicas: 1}
---
apiVersion: machine.sapcloud.io/v1alpha1
kind: Machine
metadata:
  name: shoot--tools--ledger-pool-z1-75867-smh6r
  namespace: shoot--tools--ledger
  uid: df0859c9-3896-412d-87dd-997b5201e62a
  creationTimestamp: '2024-01-10T11:49:00Z'
  finalizers: [machine.sapcloud.io/machine-controller-manager]
  ownerReferences:
  - {apiVersion: machine.sapcloud.io/v1alpha1, kind: MachineSet, name: shoot--tools--ledger-pool-z1-75867, uid: 3282baee-8617-4dc8-9b6a-9a6227cf78a2, controller: true}
spec: {}
status:
  currentStatus: {phase: CrashLoopBackOff, lastUpdateTime: '2024-01-10T12:02:42Z'}
  lastOperation: {type: Create, state: Failed, description: 'Cloud provider message - machine codes error: code = [Internal] message = [error waiting for server [ID="ac4d3428-85a9-4a62-82d7-f1926f9fa4da"] to reach target status: server [ID="ac4d3428-85a9-4a62-82d7-f1926f9fa4da"] reached unexpected status "ERROR", fault: {Code:500 Details: Message:Build of instance ac4d3428-85a9-4a62-82d7-f1926f9fa4da aborted: VolumeSizeExceedsAvailableQuota: Requested volume or snapshot exceeds allowed gigabytes quota. Requested 20G, quota is 584G and 576G has been consumed.}]', lastUpdateTime: '2024-01-10T12:02:42Z'}
---
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: abacus
  namespace: garden-tools
  uid: a035b303-942d-4e03-ab77-1fc9d94cfea7
  creationTimestamp: '2024-01-01T12:05:00Z'
  generation: 1
  labels: {shoot.gardener.cloud/status: healthy}
  finalizers: [gardener]
spec:
  region: eu-1
  seedName: seed-eu1
  kubernetes: {version: 1.30.8}
  provider:
    type: openstack
    workers:
    - {name: pool, minimum: 2, maximum: 4}
status:
  technicalID: shoot--tools--abacus
  seedName: seed-eu1
  observedGeneration: 1
  hibernated: false
  lastOperation: {type: Reconcile, state: Succeeded, progress: 100, description: Shoot cluster has been successfully reconciled., lastUpdateTime: '2024-01-10T07:05:00Z'}
  conditions:
  - {type: APIServerAvailable, status: 'True', reason: HealthzRequestSucceeded, message: API server /healthz endpoint responded with success status code., lastTransitionTime: '2024-01-01T12:17:00Z'}
  - {type: ControlPlaneHealthy, status: 'True', reason: ControlPlaneRunning, message: All control plane components are healthy., lastTransitionTime: '2024-01-01T12:17:00Z'}
  - {type: EveryNodeReady, status: 'True', reason: EveryNodeReady, message: All nodes are ready., lastTransitionTime: '2024-01-01T12:17:00Z'}
  - {type: SystemComponentsHealthy, status: 'True', reason: SystemComponentsRunning, message: All system components are healthy., lastTransitionTime: '2024-01-01T12:17:00Z'}
