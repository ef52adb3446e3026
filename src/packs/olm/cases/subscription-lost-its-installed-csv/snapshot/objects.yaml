apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 6b64d49f-65a9-4756-8122-61b7e088715d, creationTimestamp: '2023-10-02T09:30:00Z'}
spec: {clusterID: de6fe9f4-8f5c-479b-b339-cce6065572ed, channel: stable-4.14}
status:
  desired: {version: 4.14.18, image: 'quay.io/openshift-release-dev/ocp-release@sha256:c3ec795b848c220999fece314547c440fa6ead79eddb1a3fbcb71f767616808d'}
  history:
  - {state: Completed, version: 4.14.18, image: 'quay.io/openshift-release-dev/ocp-release@sha256:c3ec795b848c220999fece314547c440fa6ead79eddb1a3fbcb71f767616808d', startedTime: '2024-03-20T09:30:00Z', completionTime: '2024-03-20T10:40:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.14.18, lastTransitionTime: '2023-10-02T10:10:00Z'}
  - {type: Failing, status: 'False', lastTransitionTime: '2024-03-20T10:40:00Z'}
  - {type: Progressing, status: 'False', message: Cluster version is 4.14.18, lastTransitionTime: '2024-03-20T10:40:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.14.18" image="quay.io/openshift-release-dev/ocp-release@sha256:c3ec795b848c220999fece314547c440fa6ead79eddb1a3fbcb71f767616808d"', lastTransitionTime: '2024-03-20T09:30:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2024-03-20T09:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: operator-lifecycle-manager, uid: 7bb7f68a-1c56-4d59-9302-545ad73e8986, creationTimestamp: '2023-10-02T09:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.14.18}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2024-03-30T09:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2024-04-09T09:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2024-03-30T09:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: operator-lifecycle-manager-catalog, uid: 69cb6cb0-3b63-4153-a501-a0ff6073b401, creationTimestamp: '2023-10-02T09:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.14.18}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2024-03-30T09:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2024-04-09T09:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2024-03-30T09:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: marketplace, uid: cc71e05e-b3c8-4556-9964-c5c66fe8f058, creationTimestamp: '2023-10-02T09:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.14.18}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2024-03-30T09:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2024-04-09T09:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2024-03-30T09:30:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-operators, namespace: openshift-marketplace, uid: 48aff8f1-6bc3-467a-9900-20846bcc1f9d, creationTimestamp: '2024-02-19T09:30:00Z'}
spec:
  sourceType: grpc
  image: registry.example/partner-operators:latest
  updateStrategy:
    registryPoll: {interval: 10m}
status:
  connectionState: {address: 'partner-operators.openshift-marketplace.svc:50051', lastObservedState: READY, lastConnect: '2024-04-19T09:00:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: scope-operator
  namespace: data-operators
  uid: 79f615d3-0094-48c0-a585-d5df975f91a6
  creationTimestamp: '2024-04-19T08:15:00Z'
  labels: {operators.coreos.com/scope-operator.data-operators: ''}
spec: {name: scope-operator, channel: stable, source: partner-operators, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status:
  conditions:
  - {type: CatalogSourcesUnhealthy, status: 'False', reason: AllCatalogSourcesHealthy, message: all available catalogsources are healthy, lastTransitionTime: '2024-04-19T08:15:00Z'}
  - {type: ResolutionFailed, status: 'True', reason: ConstraintsNotSatisfiable, message: 'constraints not satisfiable: subscription scope-operator requires partner-operators/openshift-marketplace/stable/scope-operator.v4.2.3, subscription scope-operator exists, clusterserviceversion scope-operator.v4.2.1 exists and is not referenced by a subscription, @existing/data-operators//scope-operator.v4.2.1 and partner-operators/openshift-marketplace/stable/scope-operator.v4.2.3 originate from package scope-operator'}
  lastUpdated: '2024-04-19T08:16:00Z'
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: scope-operator.v4.2.1
  namespace: data-operators
  uid: 3ffe4c9c-856d-4d7a-b009-682c9e594f5b
  creationTimestamp: '2024-03-25T09:30:00Z'
  labels: {operators.coreos.com/scope-operator.data-operators: ''}
spec:
  version: 4.2.1
  install:
    strategy: deployment
    spec:
      deployments:
      - {name: scope-operator}
status:
  phase: Succeeded
  reason: InstallSucceeded
  message: install strategy completed with no errors
  lastTransitionTime: '2024-03-25T09:31:00Z'
  conditions:
  - {phase: Succeeded, reason: InstallSucceeded, message: install strategy completed with no errors, lastTransitionTime: '2024-03-25T09:31:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: common-operator
  namespace: data-operators
  uid: a601249b-5353-4f83-88e1-96c37792f8a9
  creationTimestamp: '2024-03-25T09:30:00Z'
  labels: {operators.coreos.com/common-operator.data-operators: ''}
spec: {name: common-operator, channel: stable, source: partner-operators, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status:
  currentCSV: common-operator.v4.4.0
  installedCSV: common-operator.v4.4.0
  state: AtLatestKnown
  conditions:
  - {type: CatalogSourcesUnhealthy, status: 'False', reason: AllCatalogSourcesHealthy, message: all available catalogsources are healthy, lastTransitionTime: '2024-03-25T09:30:00Z'}
  - {type: ResolutionFailed, status: 'True', reason: ConstraintsNotSatisfiable, message: 'constraints not satisfiable: subscription scope-operator requires partner-operators/openshift-marketplace/stable/scope-operator.v4.2.3, subscription scope-operator exists, clusterserviceversion scope-operator.v4.2.1 exists and is not referenced by a subscription, @existing/data-operators//scope-operator.v4.2.1 and partner-operators/openshift-marketplace/stable/scope-operator.v4.2.3 originate from package scope-operator'}
  lastUpdated: '2024-04-19T08:16:00Z'
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: common-operator.v4.4.0
  namespace: data-operators
  uid: 45f3dc1f-b179-4b4b-8385-3d554ec23811
  creationTimestamp: '2024-03-25T09:30:00Z'
  labels: {operators.coreos.com/common-operator.data-operators: ''}
spec:
  version: 4.4.0
  install:
    strategy: deployment
    spec:
      deployments:
      - {name: common-operator}
status:
  phase: Succeeded
  reason: InstallSucceeded
  message: install strategy completed with no errors
  lastTransitionTime: '2024-03-25T09:31:00Z'
  conditions:
  - {phase: Succeeded, reason: InstallSucceeded, message: install strategy completed with no errors, lastTransitionTime: '2024-03-25T09:31:00Z'}
---
apiVersion: v1
kind: Namespace
metadata: {name: data-operators, uid: 74a513de-ce03-4fab-9274-856059bce5b6, creationTimestamp: '2024-03-25T09:30:00Z'}
status: {phase: Active}
