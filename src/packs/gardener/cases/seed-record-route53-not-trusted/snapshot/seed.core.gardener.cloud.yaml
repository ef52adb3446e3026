apiVersion: v1
kind: List
items:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata:
    name: seed-a
    uid: 4582d34b-5862-4ff5-b238-6a470b3dcd0a
    creationTimestamp: '2026-11-20T13:02:41Z'
    finalizers:
    - gardener
  spec:
    provider:
      type: aws
      region: us-east-1
  status:
    lastOperation:
      type: Reconcile
      state: Error
      progress: 70
      description: 'Error while waiting for DNSRecord garden/seed-ingress to become ready: error during reconciliation: could not get DNS hosted zones: RequestError: send request failed

        caused by: Get "https://route53.amazonaws.com/2013-04-01/hostedzone": tls: failed to verify certificate: x509: certificate signed by unknown authority'
      lastUpdateTime: '2026-11-20T13:45:41Z'
    conditions:
    - type: GardenletReady
      status: 'True'
      lastTransitionTime: '2026-11-20T13:03:41Z'
      reason: GardenletReady
    - type: ExtensionsReady
      status: 'True'
      lastTransitionTime: '2026-11-20T13:06:41Z'
      reason: AllExtensionsReady
