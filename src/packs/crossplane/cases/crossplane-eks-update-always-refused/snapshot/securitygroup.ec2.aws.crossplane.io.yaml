apiVersion: v1
kind: List
items:
- apiVersion: ec2.aws.crossplane.io/v1beta1
  kind: SecurityGroup
  metadata:
    name: ref-sg
    uid: 76c8143a-03b9-4a7e-b10c-94c63e7f74fb
    creationTimestamp: '2026-09-05T02:16:41Z'
    annotations:
      crossplane.io/external-name: ref-sg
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
      lastTransitionTime: '2026-09-05T02:23:41Z'
      reason: Available
    - type: Synced
      status: 'True'
      lastTransitionTime: '2026-09-05T02:23:41Z'
      reason: ReconcileSuccess
