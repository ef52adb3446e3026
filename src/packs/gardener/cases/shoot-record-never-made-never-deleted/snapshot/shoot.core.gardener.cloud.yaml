apiVersion: v1
kind: List
items:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    name: kiwi
    uid: 4e426ce0-67d8-4ca4-a6c3-53fb4cdc0f99
    creationTimestamp: '2026-11-19T06:10:41Z'
    namespace: garden-dev
    finalizers:
    - gardener
    deletionTimestamp: '2026-11-19T07:20:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    region: europe-west1
    seedName: seed-a
    provider:
      type: gcp
    kubernetes:
      version: 1.31.4
  status:
    lastOperation:
      type: Delete
      state: Error
      progress: 84
      description: 'Flow "Shoot cluster deletion" encountered task errors: [task "Destroying external domain DNS record" failed: Failed to delete DNSRecord shoot--dev--kiwi/kiwi-external: Error deleting
        dnsrecord: could not find DNS hosted zone for name api.kiwi.example.org] Operation will be retried.'
      lastUpdateTime: '2026-11-19T08:37:41Z'
    technicalID: shoot--dev--kiwi
    hibernated: false
    lastErrors:
    - description: 'task "Destroying external domain DNS record" failed: Failed to delete DNSRecord shoot--dev--kiwi/kiwi-external: Error deleting dnsrecord: could not find DNS hosted zone for name api.kiwi.example.org'
      taskID: Destroying external domain DNS record
      lastUpdateTime: '2026-11-19T08:37:41Z'
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    name: lime
    uid: dd67ccc4-2648-41ca-b28c-dd2daab0dbed
    creationTimestamp: '2026-10-10T08:40:41Z'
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
      lastUpdateTime: '2026-11-19T08:00:41Z'
    technicalID: shoot--dev--lime
    hibernated: false
    conditions:
    - type: APIServerAvailable
      status: 'True'
      lastTransitionTime: '2026-10-18T08:40:41Z'
      reason: HealthzRequestSucceeded
    - type: ControlPlaneHealthy
      status: 'True'
      lastTransitionTime: '2026-10-18T08:40:41Z'
      reason: ControlPlaneRunning
    - type: EveryNodeReady
      status: 'True'
      lastTransitionTime: '2026-10-18T08:40:41Z'
      reason: EveryNodeReady
    - type: SystemComponentsHealthy
      status: 'True'
      lastTransitionTime: '2026-10-18T08:40:41Z'
      reason: SystemComponentsRunning
