apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: attic
  namespace: garden-tools
  uid: 1cecd084-2bb8-4550-837c-37382d3a8ccc
  creationTimestamp: '2025-09-29T12:00:00Z'
  generation: 1
  labels: {shoot.gardener.cloud/status: healthy}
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
  technicalID: shoot--tools--attic
  seedName: seed-eu1
  observedGeneration: 1
  hibernated: true
  lastOperation: {type: Reconcile, state: Succeeded, progress: 100, description: Shoot cluster has been successfully reconciled., lastUpdateTime: '2025-12-28T05:20:00Z'}
  conditions:
  - {type: APIServerAvailable, status: 'True', reason: ConditionNotChecked, message: Shoot cluster has been hibernated., lastTransitionTime: '2025-12-23T12:00:00Z'}
  - {type: ControlPlaneHealthy, status: 'True', reason: ConditionNotChecked, message: Shoot cluster has been hibernated., lastTransitionTime: '2025-12-23T12:00:00Z'}
  - {type: EveryNodeReady, status: 'True', reason: ConditionNotChecked, message: Shoot cluster has been hibernated., lastTransitionTime: '2025-12-23T12:00:00Z'}
  - {type: SystemComponentsHealthy, status: 'True', reason: ConditionNotChecked, message: Shoot cluster has been hibernated., lastTransitionTime: '2025-12-23T12:00:00Z'}
  constraints:
  - {type: HibernationPossible, status: 'True', reason: ConstraintNotChecked, message: Shoot cluster has been hibernated., lastTransitionTime: '2025-12-23T12:00:00Z'}
---
apiVersion: extensions.gardener.cloud/v1alpha1
kind: Worker
metadata:
  name: attic
  namespace: shoot--tools--attic
  uid: 6376bcac-75da-4490-8601-ebbaadf31bcb
  creationTimestamp: '2025-09-29T12:00:00Z'
  finalizers: [extensions.gardener.cloud/aws]
spec: {type: aws}
status:
  lastOperation: {type: Reconcile, state: Succeeded, progress: 100, description: Successfully reconciled Worker, lastUpdateTime: '2025-12-28T05:18:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kube-apiserver
  namespace: shoot--tools--attic
  uid: 18773ef3-0851-40de-a6eb-45298d534369
  creationTimestamp: '2025-09-29T12:03:00Z'
  labels: {gardener.cloud/role: controlplane}
spec:
  replicas: 0
  selector:
    matchLabels: {role: kube-apiserver}
status:
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2025-12-23T12:00:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kube-controller-manager
  namespace: shoot--tools--attic
  uid: 14b4b45f-1211-47ad-8d3f-134312f3792c
  creationTimestamp: '2025-09-29T12:03:00Z'
  labels: {gardener.cloud/role: controlplane}
spec:
  replicas: 0
  selector:
    matchLabels: {role: kube-controller-manager}
status:
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2025-12-23T12:00:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: machine-controller-manager
  namespace: shoot--tools--attic
  uid: e6ba3b17-6d26-4ac0-8660-0a4db88c7a35
  creationTimestamp: '2025-09-29T12:03:00Z'
  labels: {gardener.cloud/role: controlplane}
spec:
  replicas: 0
  selector:
    matchLabels: {role: machine-controller-manager}
status:
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2025-12-23T12:00:00Z'}
---
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: cellar
  namespace: garden-tools
  uid: a8e3e90e-7cc9-455c-baeb-93c0aa2c7077
  creationTimestamp: '2025-11-28T12:00:00Z'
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
  technicalID: shoot--tools--cellar
  seedName: seed-eu1
  observedGeneration: 1
  hibernated: false
  lastOperation: {type: Reconcile, state: Succeeded, progress: 100, description: Shoot cluster has been successfully reconciled., lastUpdateTime: '2025-12-28T07:00:00Z'}
  conditions:
  - {type: APIServerAvailable, status: 'True', reason: HealthzRequestSucceeded, message: API server /healthz endpoint responded with success status code., lastTransitionTime: '2025-11-28T12:12:00Z'}
  - {type: ControlPlaneHealthy, status: 'True', reason: ControlPlaneRunning, message: All control plane components are healthy., lastTransitionTime: '2025-11-28T12:12:00Z'}
  - {type: EveryNodeReady, status: 'True', reason: EveryNodeReady, message: All nodes are ready., lastTransitionTime: '2025-11-28T12:12:00Z'}
  - {type: SystemComponentsHealthy, status: 'True', reason: SystemComponentsRunning, message: All system components are healthy., lastTransitionTime: '2025-11-28T12:12:00Z'}
