apiVersion: container.gcp.crossplane.io/v1beta2
kind: Cluster
metadata:
  name: plover
  uid: 5d73d237-ef6f-4d46-bbd8-0afe2498ea87
  creationTimestamp: '2024-12-24T17:08:00Z'
  annotations: {crossplane.io/external-name: plover, crossplane.io/external-create-pending: '2024-12-24T17:08:06Z', crossplane.io/external-create-succeeded: '2024-12-24T17:08:12Z'}
  finalizers: [finalizer.managedresource.crossplane.io]
spec:
  deletionPolicy: Delete
  forProvider: {location: us-central1}
  providerConfigRef: {name: default}
status:
  atProvider: {status: RECONCILING}
  conditions:
  - {type: Synced, status: 'True', reason: ReconcileSuccess, lastTransitionTime: '2024-12-24T17:17:00Z'}
  - {type: Ready, status: 'True', reason: Available, lastTransitionTime: '2024-12-24T17:17:00Z'}
---
apiVersion: container.gcp.crossplane.io/v1beta1
kind: NodePool
metadata:
  name: plover-main
  uid: 705ddef0-1f09-4ad4-968e-8204df2988d7
  creationTimestamp: '2024-12-24T17:18:00Z'
  annotations: {crossplane.io/external-name: plover-main, crossplane.io/external-create-pending: '2024-12-24T17:18:06Z', crossplane.io/external-create-succeeded: '2024-12-24T17:18:12Z'}
  finalizers: [finalizer.managedresource.crossplane.io]
spec:
  deletionPolicy: Delete
  forProvider:
    clusterRef: {name: plover}
    version: 1.31.6-gke.1020000
  providerConfigRef: {name: default}
status:
  atProvider: {status: RUNNING}
  conditions:
  - {type: Ready, status: 'True', reason: Available, lastTransitionTime: '2024-12-24T17:23:00Z'}
  - {type: Synced, status: 'False', reason: ReconcileError, message: 'update failed: cannot update GKE node pool: googleapi: Error 400: Operation operation-1741107660000-3c1f is currently upgrading cluster plover. Please wait and try again once it is done., failedPrecondition', lastTransitionTime: '2025-03-04T17:01:00Z'}
