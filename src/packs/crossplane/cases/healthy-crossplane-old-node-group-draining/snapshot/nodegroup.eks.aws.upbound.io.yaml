apiVersion: v1
kind: List
items:
- apiVersion: eks.aws.upbound.io/v1beta2
  kind: NodeGroup
  metadata:
    name: demo-old
    uid: e2e64fac-5f58-47b9-bdca-6021f2a98fc5
    creationTimestamp: '2026-09-13T16:06:41Z'
    annotations:
      crossplane.io/external-name: demo-old
    finalizers:
    - finalizer.managedresource.crossplane.io
    deletionTimestamp: '2026-10-23T16:00:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    forProvider:
      region: eu-west-1
      clusterName: demo
    providerConfigRef:
      name: default
    deletionPolicy: Delete
  status:
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-23T16:00:41Z'
      reason: Deleting
    - type: Synced
      status: 'True'
      lastTransitionTime: '2026-10-22T16:06:41Z'
      reason: ReconcileSuccess
    - type: LastAsyncOperation
      status: 'True'
      lastTransitionTime: '2026-10-22T16:06:41Z'
      reason: Success
    atProvider:
      status: DELETING
- apiVersion: eks.aws.upbound.io/v1beta2
  kind: NodeGroup
  metadata:
    name: demo-new
    uid: 8eaa7064-9814-48b0-a245-48cbb79c0312
    creationTimestamp: '2026-10-23T15:44:41Z'
    annotations:
      crossplane.io/external-name: demo-new
    finalizers:
    - finalizer.managedresource.crossplane.io
  spec:
    forProvider:
      region: eu-west-1
      clusterName: demo
    providerConfigRef:
      name: default
    deletionPolicy: Delete
  status:
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-23T15:46:53Z'
      reason: Available
    - type: Synced
      status: 'True'
      lastTransitionTime: '2026-10-23T15:46:53Z'
      reason: ReconcileSuccess
