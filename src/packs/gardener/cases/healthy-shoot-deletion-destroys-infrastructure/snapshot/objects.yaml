apiVersion: v1
items:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    creationTimestamp: '2025-08-28T18:16:00Z'
    finalizers:
    - gardener
    generation: 3
    labels:
      shoot.gardener.cloud/status: healthy
    name: docs
    namespace: garden-lab
    resourceVersion: '4321734'
    uid: cea1a4d9-6359-4e09-91a9-32c783e542c1
  spec:
    cloudProfileName: aws
    hibernation:
      enabled: false
    kubernetes:
      version: 1.30.5
    provider:
      type: aws
      workers:
      - machine:
          type: m5.large
        maximum: 3
        minimum: 2
        name: main
    region: eu-west-1
    secretBindingName: lab-aws
    seedName: aws-eu1
  status:
    conditions:
    - lastTransitionTime: '2025-10-05T18:16:00Z'
      lastUpdateTime: '2025-10-05T18:16:00Z'
      message: API server /healthz endpoint responded with success status code.
      reason: HealthzRequestSucceeded
      status: 'True'
      type: APIServerAvailable
    - lastTransitionTime: '2025-10-05T18:16:00Z'
      lastUpdateTime: '2025-10-05T18:16:00Z'
      message: All control plane components are healthy.
      reason: ControlPlaneRunning
      status: 'True'
      type: ControlPlaneHealthy
    - lastTransitionTime: '2025-10-05T18:16:00Z'
      lastUpdateTime: '2025-10-05T18:16:00Z'
      message: All nodes are ready.
      reason: EveryNodeReady
      status: 'True'
      type: EveryNodeReady
    - lastTransitionTime: '2025-10-05T18:16:00Z'
      lastUpdateTime: '2025-10-05T18:16:00Z'
      message: All system components are healthy.
      reason: SystemComponentsRunning
      status: 'True'
      type: SystemComponentsHealthy
    hibernated: false
    lastOperation:
      description: Shoot cluster has been successfully reconciled.
      lastUpdateTime: '2025-10-07T11:36:00Z'
      progress: 100
      state: Succeeded
      type: Reconcile
    observedGeneration: 3
    seedName: aws-eu1
    technicalID: shoot--lab--docs
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    annotations:
      confirmation.gardener.cloud/deletion: 'true'
    creationTimestamp: '2025-10-01T18:16:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-10-07T18:02:00Z'
    finalizers:
    - gardener
    generation: 3
    labels:
      shoot.gardener.cloud/status: unknown
    name: spike
    namespace: garden-lab
    resourceVersion: '39453'
    uid: 2959c6d8-2dae-4a32-9005-b79bff3799ce
  spec:
    cloudProfileName: aws
    hibernation:
      enabled: false
    kubernetes:
      version: 1.30.5
    provider:
      type: aws
      workers:
      - machine:
          type: m5.large
        maximum: 3
        minimum: 2
        name: main
    region: eu-west-1
    secretBindingName: lab-aws
    seedName: aws-eu1
  status:
    conditions:
    - lastTransitionTime: '2025-10-07T18:11:00Z'
      lastUpdateTime: '2025-10-07T18:15:30Z'
      message: Shoot control plane has already been or is about to be deleted.
      reason: ConditionCheckError
      status: Unknown
      type: APIServerAvailable
    - lastTransitionTime: '2025-10-07T18:11:00Z'
      lastUpdateTime: '2025-10-07T18:15:30Z'
      message: Shoot control plane has already been or is about to be deleted.
      reason: ConditionCheckError
      status: Unknown
      type: ControlPlaneHealthy
    - lastTransitionTime: '2025-10-07T18:11:00Z'
      lastUpdateTime: '2025-10-07T18:15:30Z'
      message: Shoot control plane has already been or is about to be deleted.
      reason: ConditionCheckError
      status: Unknown
      type: EveryNodeReady
    - lastTransitionTime: '2025-10-07T18:11:00Z'
      lastUpdateTime: '2025-10-07T18:15:30Z'
      message: Shoot control plane has already been or is about to be deleted.
      reason: ConditionCheckError
      status: Unknown
      type: SystemComponentsHealthy
    hibernated: false
    lastOperation:
      description: Waiting until shoot infrastructure has been deleted
      lastUpdateTime: '2025-10-07T18:14:00Z'
      progress: 86
      state: Processing
      type: Delete
    observedGeneration: 3
    seedName: aws-eu1
    technicalID: shoot--lab--spike
kind: List
