apiVersion: cloud.platform.example/v1alpha1
kind: XGKECluster
metadata:
  name: sandpiper-2lflg
  uid: f9f4e56e-fde9-4ab1-98e8-8a8ef5e59195
  creationTimestamp: '2023-12-25T09:22:00Z'
  finalizers: [composite.apiextensions.crossplane.io]
spec:
  parameters: {machineType: e2-standard-8}
  claimRef: {apiVersion: cloud.platform.example/v1alpha1, kind: GKECluster, name: sandpiper, namespace: teams}
  resourceRefs:
  - {apiVersion: container.gcp.upbound.io/v1beta1, kind: Cluster, name: sandpiper}
  - {apiVersion: container.gcp.upbound.io/v1beta1, kind: NodePool, name: sandpiper}
status:
  conditions:
  - {type: Synced, status: 'True', reason: ReconcileSuccess, lastTransitionTime: '2023-12-25T09:40:00Z'}
  - {type: Ready, status: 'True', reason: Available, lastTransitionTime: '2023-12-25T09:40:00Z'}
---
apiVersion: cloud.platform.example/v1alpha1
kind: GKECluster
metadata:
  name: sandpiper
  namespace: teams
  uid: 10f484b8-d439-406e-905e-3930c1e49c71
  creationTimestamp: '2023-12-25T09:22:00Z'
  finalizers: [finalizer.apiextensions.crossplane.io]
spec:
  parameters: {machineType: e2-standard-8}
  resourceRef: {apiVersion: cloud.platform.example/v1alpha1, kind: XGKECluster, name: sandpiper-2lflg}
status:
  conditions:
  - {type: Synced, status: 'True', reason: ReconcileSuccess, lastTransitionTime: '2023-12-25T09:40:00Z'}
  - {type: Ready, status: 'True', reason: Available, lastTransitionTime: '2023-12-25T09:40:00Z'}
---
apiVersion: container.gcp.upbound.io/v1beta1
kind: Cluster
metadata:
  name: sandpiper
  uid: c3427848-e0a7-4f59-9652-b33369e34994
  creationTimestamp: '2023-12-25T09:23:00Z'
  labels: {crossplane.io/composite: sandpiper-2lflg}
  annotations: {crossplane.io/external-name: sandpiper, crossplane.io/external-create-pending: '2023-12-25T09:23:06Z', crossplane.io/external-create-succeeded: '2023-12-25T09:23:12Z'}
  finalizers: [finalizer.managedresource.crossplane.io]
  ownerReferences:
  - {apiVersion: cloud.platform.example/v1alpha1, kind: XGKECluster, name: sandpiper-2lflg, uid: f9f4e56e-fde9-4ab1-98e8-8a8ef5e59195, controller: true}
spec:
  deletionPolicy: Delete
  forProvider: {location: europe-west4}
  providerConfigRef: {name: default}
status:
  atProvider: {}
  conditions:
  - {type: Synced, status: 'True', reason: ReconcileSuccess, lastTransitionTime: '2023-12-25T09:34:00Z'}
  - {type: Ready, status: 'True', reason: Available, lastTransitionTime: '2023-12-25T09:34:00Z'}
---
apiVersion: container.gcp.upbound.io/v1beta1
kind: NodePool
metadata:
  name: sandpiper
  uid: 8b28454b-0d12-48a9-ab81-d79873b399ae
  creationTimestamp: '2023-12-25T09:23:00Z'
  labels: {crossplane.io/composite: sandpiper-2lflg}
  annotations: {crossplane.io/external-name: sandpiper, crossplane.io/external-create-pending: '2023-12-25T09:23:06Z', crossplane.io/external-create-succeeded: '2023-12-25T09:23:12Z'}
  finalizers: [finalizer.managedresource.crossplane.io]
  ownerReferences:
  - {apiVersion: cloud.platform.example/v1alpha1, kind: XGKECluster, name: sandpiper-2lflg, uid: f9f4e56e-fde9-4ab1-98e8-8a8ef5e59195, controller: true}
spec:
  deletionPolicy: Delete
  forProvider:
    clusterRef: {name: sandpiper}
    nodeConfig:
    - {machineType: e2-standard-8}
  providerConfigRef: {name: default}
status:
  atProvider:
    nodeConfig:
    - {machineType: e2-standard-4}
  conditions:
  - {type: Ready, status: 'True', reason: Available, lastTransitionTime: '2023-12-25T09:40:00Z'}
  - {type: Synced, status: 'False', reason: ReconcileError, message: 'observe failed: cannot run plan: plan failed: Instance cannot be destroyed: Resource google_container_node_pool.sandpiper has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed. To avoid this error and continue with the plan, either disable lifecycle.prevent_destroy or reduce the scope of the plan using the -target flag.', lastTransitionTime: '2023-12-25T10:14:00Z'}
  - {type: LastAsyncOperation, status: 'True', reason: Success, lastTransitionTime: '2023-12-25T09:40:00Z'}
