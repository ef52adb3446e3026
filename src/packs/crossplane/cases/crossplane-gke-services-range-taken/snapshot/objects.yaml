apiVersion: compute.gcp.crossplane.io/v1beta1
kind: Subnetwork
metadata:
  name: shared-subnet
  uid: d4b80073-4ec2-46cd-bbf7-bdbda398d179
  creationTimestamp: '2023-09-17T13:25:00Z'
  annotations: {crossplane.io/external-name: shared-subnet, crossplane.io/external-create-pending: '2023-09-17T13:25:06Z', crossplane.io/external-create-succeeded: '2023-09-17T13:25:12Z'}
  finalizers: [finalizer.managedresource.crossplane.io]
spec:
  deletionPolicy: Delete
  forProvider: {region: us-central1}
  providerConfigRef: {name: default}
status:
  atProvider: {}
  conditions:
  - {type: Synced, status: 'True', reason: ReconcileSuccess, lastTransitionTime: '2023-09-17T13:27:00Z'}
  - {type: Ready, status: 'True', reason: Available, lastTransitionTime: '2023-09-17T13:27:00Z'}
---
apiVersion: container.gcp.crossplane.io/v1beta2
kind: Cluster
metadata:
  name: godwit
  uid: 565b59c2-173d-493b-b229-5f755dcda312
  creationTimestamp: '2023-09-18T13:25:00Z'
  annotations: {crossplane.io/external-name: godwit, crossplane.io/external-create-pending: '2023-09-18T13:25:06Z', crossplane.io/external-create-succeeded: '2023-09-18T13:25:12Z'}
  finalizers: [finalizer.managedresource.crossplane.io]
spec:
  deletionPolicy: Delete
  forProvider:
    location: us-central1
    subnetwork: shared-subnet
    ipAllocationPolicy: {servicesSecondaryRangeName: services}
  providerConfigRef: {name: default}
status:
  atProvider: {status: RUNNING}
  conditions:
  - {type: Synced, status: 'True', reason: ReconcileSuccess, lastTransitionTime: '2023-09-18T13:34:00Z'}
  - {type: Ready, status: 'True', reason: Available, lastTransitionTime: '2023-09-18T13:34:00Z'}
---
apiVersion: container.gcp.crossplane.io/v1beta2
kind: Cluster
metadata:
  name: whimbrel
  uid: 159b54c9-4568-4e8f-8361-ceeb96ee5dc2
  creationTimestamp: '2023-10-07T10:59:00Z'
  annotations: {crossplane.io/external-name: whimbrel, crossplane.io/external-create-pending: '2023-10-07T10:59:06Z', crossplane.io/external-create-succeeded: '2023-10-07T10:59:12Z'}
  finalizers: [finalizer.managedresource.crossplane.io]
spec:
  deletionPolicy: Delete
  forProvider:
    location: us-central1
    subnetwork: shared-subnet
    ipAllocationPolicy: {servicesSecondaryRangeName: services}
  providerConfigRef: {name: default}
status:
  atProvider: {status: ERROR}
  conditions:
  - {type: Ready, status: 'False', reason: Creating, lastTransitionTime: '2023-10-07T11:00:00Z'}
  - {type: Synced, status: 'False', reason: ReconcileError, message: 'gke cluster is in ERROR state with message: Retry budget exhausted (10 attempts): Services range "services" in network "shared-net", subnetwork "shared-subnet" is already used by another cluster.', lastTransitionTime: '2023-10-07T11:25:00Z'}
