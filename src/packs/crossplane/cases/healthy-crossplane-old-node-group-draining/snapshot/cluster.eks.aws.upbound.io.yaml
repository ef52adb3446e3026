apiVersion: v1
kind: List
items:
- apiVersion: eks.aws.upbound.io/v1beta2
  kind: Cluster
  metadata:
    name: demo
    uid: 08e2733e-4dc0-4739-ab04-e786bd1007cd
    creationTimestamp: '2026-09-13T16:06:41Z'
    annotations:
      crossplane.io/external-name: demo
    finalizers:
    - finalizer.managedresource.crossplane.io
  spec:
    forProvider:
      region: eu-west-1
    providerConfigRef:
      name: default
    deletionPolicy: Delete
  status:
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-17T16:06:41Z'
      reason: Available
    - type: Synced
      status: 'True'
      lastTransitionTime: '2026-09-17T16:06:41Z'
      reason: ReconcileSuccess
