apiVersion: v1
kind: List
items:
- apiVersion: ec2.aws.crossplane.io/v1beta1
  kind: Subnet
  metadata:
    name: ref-a
    uid: 5be7d609-0bc4-4246-a69b-27239bda09ca
    creationTimestamp: '2026-09-05T02:16:41Z'
    annotations:
      crossplane.io/external-name: ref-a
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
