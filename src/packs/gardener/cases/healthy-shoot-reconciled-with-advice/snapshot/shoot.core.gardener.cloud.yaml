apiVersion: v1
kind: List
items:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    name: date
    uid: ab953881-f3f6-40c0-a7b9-79ba23939253
    creationTimestamp: '2026-09-11T05:52:41Z'
    namespace: garden-dev
    finalizers:
    - gardener
  spec:
    region: europe-west1
    seedName: seed-a
    provider:
      type: gcp
    kubernetes:
      version: 1.31.4
  status:
    lastOperation:
      type: Reconcile
      state: Succeeded
      progress: 100
      description: Shoot cluster has been successfully reconciled.
      lastUpdateTime: '2026-10-21T05:17:41Z'
    technicalID: shoot--dev--date
    hibernated: false
    conditions:
    - type: APIServerAvailable
      status: 'True'
      lastTransitionTime: '2026-09-19T05:52:41Z'
      reason: HealthzRequestSucceeded
    - type: ControlPlaneHealthy
      status: 'True'
      lastTransitionTime: '2026-09-19T05:52:41Z'
      reason: ControlPlaneRunning
    - type: EveryNodeReady
      status: 'True'
      lastTransitionTime: '2026-09-19T05:52:41Z'
      reason: EveryNodeReady
    - type: SystemComponentsHealthy
      status: 'True'
      lastTransitionTime: '2026-09-19T05:52:41Z'
      reason: SystemComponentsRunning
    constraints:
    - type: HibernationPossible
      status: 'True'
      lastTransitionTime: '2026-09-11T05:52:41Z'
      reason: NoProblematicWebhooks
    - type: CRDsWithProblematicConversionWebhooks
      status: 'False'
      lastTransitionTime: '2026-10-12T05:52:41Z'
      reason: CRDsWithProblematicConversionWebhooks
      message: 'Some CRDs in your cluster have multiple stored versions present and have a conversion webhook configured: widgets.example.com.'
