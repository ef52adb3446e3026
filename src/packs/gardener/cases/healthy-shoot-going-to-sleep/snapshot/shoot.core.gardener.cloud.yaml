apiVersion: v1
kind: List
items:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    name: fig
    uid: 4923bcc6-1696-41f9-bd1f-a7b24d760740
    creationTimestamp: '2026-09-10T00:45:41Z'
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
    hibernation:
      enabled: true
  status:
    lastOperation:
      type: Reconcile
      state: Processing
      progress: 82
      description: Waiting until shoot worker nodes have been reconciled
      lastUpdateTime: '2026-10-20T00:45:11Z'
    technicalID: shoot--dev--fig
    hibernated: false
    conditions:
    - type: ControlPlaneHealthy
      status: 'True'
      lastTransitionTime: '2026-09-18T00:45:41Z'
      reason: ControlPlaneRunning
    - type: APIServerAvailable
      status: 'True'
      lastTransitionTime: '2026-10-20T00:41:41Z'
      reason: ConditionNotChecked
      message: Shoot cluster has been hibernated.
    - type: EveryNodeReady
      status: 'True'
      lastTransitionTime: '2026-10-20T00:41:41Z'
      reason: ConditionNotChecked
      message: Shoot cluster has been hibernated.
    - type: SystemComponentsHealthy
      status: 'True'
      lastTransitionTime: '2026-10-20T00:41:41Z'
      reason: ConditionNotChecked
      message: Shoot cluster has been hibernated.
