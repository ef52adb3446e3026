apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 01ccaffd-f9ac-49ba-b0d1-2b207fa01d8d, creationTimestamp: '2025-05-15T09:00:00Z'}
spec: {clusterID: 3d03238d-ed4a-434f-a38c-818a57fade6f, channel: stable-4.18}
status:
  desired: {version: 4.18.22, image: 'quay.io/openshift-release-dev/ocp-release@sha256:6b29f0585b1c8b9b4f950de896c81625ba079edb4fd05d948d0f91ead8f63d2b'}
  history:
  - {state: Completed, version: 4.18.22, image: 'quay.io/openshift-release-dev/ocp-release@sha256:6b29f0585b1c8b9b4f950de896c81625ba079edb4fd05d948d0f91ead8f63d2b', startedTime: '2025-11-01T09:00:00Z', completionTime: '2025-11-01T10:10:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.18.22, lastTransitionTime: '2025-05-15T09:40:00Z'}
  - {type: Failing, status: 'False', lastTransitionTime: '2025-11-01T10:10:00Z'}
  - {type: Progressing, status: 'False', message: Cluster version is 4.18.22, lastTransitionTime: '2025-11-01T10:10:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.18.22" image="quay.io/openshift-release-dev/ocp-release@sha256:6b29f0585b1c8b9b4f950de896c81625ba079edb4fd05d948d0f91ead8f63d2b"', lastTransitionTime: '2025-11-01T09:00:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2025-11-01T09:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: operator-lifecycle-manager, uid: 7f5004fb-0c82-4942-a2a7-e8cff735c0c4, creationTimestamp: '2025-05-15T09:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-11-11T09:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-21T09:00:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-11T09:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: operator-lifecycle-manager-catalog, uid: 3bf793b8-4d02-47b5-8445-0b5ae65b1795, creationTimestamp: '2025-05-15T09:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-11-11T09:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-21T09:00:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-11T09:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: marketplace, uid: 1aa9c734-7719-445c-af8c-bfecc71add11, creationTimestamp: '2025-05-15T09:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-11-11T09:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-21T09:00:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-11T09:00:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-operators, namespace: openshift-marketplace, uid: b6a1570e-de14-4885-9db5-f9bf4d025c80, creationTimestamp: '2025-10-02T09:00:00Z'}
spec:
  sourceType: grpc
  image: registry.example/partner-operators:latest
  updateStrategy:
    registryPoll: {interval: 10m}
status:
  connectionState: {address: 'partner-operators.openshift-marketplace.svc:50051', lastObservedState: READY, lastConnect: '2025-12-01T08:30:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-792fp, namespace: mesh, uid: ec995978-a790-47b7-ac6a-1a7e136f8579, creationTimestamp: '2025-11-19T09:00:00Z'}
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames: [mesh-operator.v2.6.11]
status: {phase: RequiresApproval}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: mesh-operator
  namespace: mesh
  uid: 94bf451f-0dfd-4c5a-9c38-8896fa094a8b
  creationTimestamp: '2025-09-22T09:00:00Z'
  labels: {operators.coreos.com/mesh-operator.mesh: ''}
spec: {name: mesh-operator, channel: stable, source: partner-operators, sourceNamespace: openshift-marketplace, installPlanApproval: Manual, startingCSV: mesh-operator.v2.6.9}
status:
  currentCSV: mesh-operator.v2.6.11
  installedCSV: mesh-operator.v2.6.9
  state: UpgradePending
  installPlanRef: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, name: install-792fp, namespace: mesh}
  conditions:
  - {type: CatalogSourcesUnhealthy, status: 'False', reason: AllCatalogSourcesHealthy, message: all available catalogsources are healthy, lastTransitionTime: '2025-09-22T09:00:00Z'}
  - {type: InstallPlanPending, status: 'True', reason: RequiresApproval, lastTransitionTime: '2025-11-19T09:00:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: mesh-operator.v2.6.9
  namespace: mesh
  uid: c1477a66-afc1-4a63-a57b-27714906a0b8
  creationTimestamp: '2025-09-22T09:00:00Z'
  labels: {operators.coreos.com/mesh-operator.mesh: ''}
spec:
  version: 2.6.9
  install:
    strategy: deployment
    spec:
      deployments:
      - {name: mesh-operator}
status:
  phase: Succeeded
  reason: InstallSucceeded
  message: install strategy completed with no errors
  lastTransitionTime: '2025-09-22T09:01:00Z'
  conditions:
  - {phase: Succeeded, reason: InstallSucceeded, message: install strategy completed with no errors, lastTransitionTime: '2025-09-22T09:01:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mesh-operator
  namespace: mesh
  uid: bb47647e-b196-4c1c-80f9-8f05e438af32
  creationTimestamp: '2025-09-22T09:01:00Z'
  generation: 1
  ownerReferences:
  - {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: mesh-operator.v2.6.9, uid: c1477a66-afc1-4a63-a57b-27714906a0b8, controller: true}
spec:
  replicas: 1
  selector:
    matchLabels: {app: mesh-operator}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-09-22T09:01:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: mesh-operator-q7zdjfqnn5-724zz
  namespace: mesh
  uid: a1ccb07d-dc31-4903-af96-d2777eab92b3
  creationTimestamp: '2025-09-22T09:01:00Z'
  labels: {app: mesh-operator, pod-template-hash: q7zdjfqnn5}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: mesh-operator-q7zdjfqnn5, uid: 9dcc5813-b343-467a-9aeb-54b3ce13ff9a, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/mesh/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-09-22T09:01:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-09-22T09:01:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-09-22T09:01:12Z'}
