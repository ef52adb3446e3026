apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 882ccdb4-79ba-4692-ba56-ce4527c2114e, creationTimestamp: '2022-03-12T11:30:00Z'}
spec: {clusterID: 67c5f5ce-f664-4669-8b3a-f0c70d6e6302, channel: stable-4.10}
status:
  desired: {version: 4.10.25, image: 'quay.io/openshift-release-dev/ocp-release@sha256:a28dce744192103cb75370e03950e04416cadbea97bf5630bd869b2c0056ba25'}
  history:
  - {state: Completed, version: 4.10.25, image: 'quay.io/openshift-release-dev/ocp-release@sha256:a28dce744192103cb75370e03950e04416cadbea97bf5630bd869b2c0056ba25', startedTime: '2022-08-29T11:30:00Z', completionTime: '2022-08-29T12:40:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.10.25, lastTransitionTime: '2022-03-12T12:10:00Z'}
  - {type: Failing, status: 'False', lastTransitionTime: '2022-08-29T12:40:00Z'}
  - {type: Progressing, status: 'False', message: Cluster version is 4.10.25, lastTransitionTime: '2022-08-29T12:40:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.10.25" image="quay.io/openshift-release-dev/ocp-release@sha256:a28dce744192103cb75370e03950e04416cadbea97bf5630bd869b2c0056ba25"', lastTransitionTime: '2022-08-29T11:30:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2022-08-29T11:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: operator-lifecycle-manager, uid: 0ec7c482-d9a7-4a69-a8db-6390d31d4c87, creationTimestamp: '2022-03-12T11:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.10.25}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2022-09-08T11:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-09-18T11:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2022-09-08T11:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: operator-lifecycle-manager-catalog, uid: d59fac30-3723-4d48-8cb8-bd3a0ce39ce5, creationTimestamp: '2022-03-12T11:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.10.25}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2022-09-08T11:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-09-18T11:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2022-09-08T11:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: marketplace, uid: f9bff435-87d2-489f-a8c8-7680e1728905, creationTimestamp: '2022-03-12T11:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.10.25}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2022-09-08T11:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-09-18T11:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2022-09-08T11:30:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-operators, namespace: openshift-marketplace, uid: b7afbb09-ad3b-4e9e-9e8b-d5063ea51aac, creationTimestamp: '2022-07-30T11:30:00Z'}
spec:
  sourceType: grpc
  image: registry.example/partner-operators:latest
  updateStrategy:
    registryPoll: {interval: 10m}
status:
  connectionState: {address: 'partner-operators.openshift-marketplace.svc:50051', lastObservedState: READY, lastConnect: '2022-09-28T11:00:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-bc9hz, namespace: shared-services, uid: b996c480-01ed-41ef-8009-26019a6a98f8, creationTimestamp: '2022-09-28T09:48:00Z'}
spec:
  approval: Automatic
  approved: true
  clusterServiceVersionNames: [scope-operator.v1.15.0]
status:
  phase: Complete
  conditions:
  - {type: Installed, status: 'True', lastTransitionTime: '2022-09-28T09:48:18Z'}
  plan:
  - resolving: scope-operator.v1.15.0
    status: Created
    resource: {kind: ClusterServiceVersion, name: scope-operator.v1.15.0}
  - resolving: scope-operator.v1.15.0
    status: Created
    resource: {kind: ServiceAccount, name: scope-operator}
  - resolving: scope-operator.v1.15.0
    status: Created
    resource: {kind: ClusterRole, name: scope-operator.v1.15.0-6d4f7c}
  - resolving: scope-operator.v1.15.0
    status: Created
    resource: {kind: ClusterRoleBinding, name: scope-operator.v1.15.0-6d4f7c}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: scope-operator
  namespace: shared-services
  uid: 5afa01eb-3976-4c00-8715-d45b35d91d11
  creationTimestamp: '2022-09-28T09:48:00Z'
  labels: {operators.coreos.com/scope-operator.shared-services: ''}
spec: {name: scope-operator, channel: stable, source: partner-operators, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status:
  currentCSV: scope-operator.v1.15.0
  installedCSV: scope-operator.v1.15.0
  state: AtLatestKnown
  installPlanRef: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, name: install-bc9hz, namespace: shared-services}
  conditions:
  - {type: CatalogSourcesUnhealthy, status: 'False', reason: AllCatalogSourcesHealthy, message: all available catalogsources are healthy, lastTransitionTime: '2022-09-28T09:48:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: scope-operator.v1.15.0
  namespace: shared-services
  uid: 13bfa613-213b-484f-b307-bbe12a5a2454
  creationTimestamp: '2022-09-28T09:48:12Z'
  labels: {operators.coreos.com/scope-operator.shared-services: ''}
spec:
  version: 1.15.0
  install:
    strategy: deployment
    spec:
      deployments:
      - {name: scope-operator}
status:
  phase: Pending
  reason: RequirementsNotMet
  message: one or more requirements couldn't be found
  lastTransitionTime: '2022-09-28T09:49:12Z'
  conditions:
  - {phase: Pending, reason: RequirementsNotMet, message: one or more requirements couldn't be found, lastTransitionTime: '2022-09-28T09:49:12Z'}
  requirementStatus:
  - {group: apiextensions.k8s.io, version: v1, kind: CustomResourceDefinition, name: scopes.operator.example, status: Present, message: CRD is present and Established condition is true}
  - group: ''
    version: v1
    kind: ServiceAccount
    name: scope-operator
    status: PresentNotSatisfied
    message: Policy rule not satisfied for service account
    dependents:
    - {group: rbac.authorization.k8s.io, version: v1, kind: PolicyRule, status: NotSatisfied, message: 'cluster rule:{"verbs":["get","list","watch"],"apiGroups":[""],"resources":["namespaces"]}'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: licence-operator
  namespace: shared-services
  uid: 7108a0a9-0242-418c-8ed7-a968c8af4f80
  creationTimestamp: '2022-09-28T09:40:00Z'
  labels: {operators.coreos.com/licence-operator.shared-services: ''}
spec: {name: licence-operator, channel: stable, source: partner-operators, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status:
  currentCSV: licence-operator.v1.18.0
  installedCSV: licence-operator.v1.18.0
  state: AtLatestKnown
  conditions:
  - {type: CatalogSourcesUnhealthy, status: 'False', reason: AllCatalogSourcesHealthy, message: all available catalogsources are healthy, lastTransitionTime: '2022-09-28T09:40:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: licence-operator.v1.18.0
  namespace: shared-services
  uid: bd64264e-7833-493c-a8f1-0133c9887cc0
  creationTimestamp: '2022-09-28T09:41:00Z'
  labels: {operators.coreos.com/licence-operator.shared-services: ''}
spec:
  version: 1.18.0
  install:
    strategy: deployment
    spec:
      deployments:
      - {name: licence-operator}
status:
  phase: Succeeded
  reason: InstallSucceeded
  message: install strategy completed with no errors
  lastTransitionTime: '2022-09-28T09:42:00Z'
  conditions:
  - {phase: Succeeded, reason: InstallSucceeded, message: install strategy completed with no errors, lastTransitionTime: '2022-09-28T09:42:00Z'}
