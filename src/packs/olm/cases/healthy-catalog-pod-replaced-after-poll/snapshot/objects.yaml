apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 7a4fb135-c842-412c-afff-6bb23222c520, creationTimestamp: '2025-06-27T12:30:00Z'}
spec: {clusterID: ba748193-6d4f-480b-90b0-f17e4f7cd2d7, channel: stable-4.18}
status:
  desired: {version: 4.18.22, image: 'quay.io/openshift-release-dev/ocp-release@sha256:13e383058f257ca54391e2b81336fedd0ac93b35678f0d652fb93b560c029cea'}
  history:
  - {state: Completed, version: 4.18.22, image: 'quay.io/openshift-release-dev/ocp-release@sha256:13e383058f257ca54391e2b81336fedd0ac93b35678f0d652fb93b560c029cea', startedTime: '2025-12-14T12:30:00Z', completionTime: '2025-12-14T13:40:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.18.22, lastTransitionTime: '2025-06-27T13:10:00Z'}
  - {type: Failing, status: 'False', lastTransitionTime: '2025-12-14T13:40:00Z'}
  - {type: Progressing, status: 'False', message: Cluster version is 4.18.22, lastTransitionTime: '2025-12-14T13:40:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.18.22" image="quay.io/openshift-release-dev/ocp-release@sha256:13e383058f257ca54391e2b81336fedd0ac93b35678f0d652fb93b560c029cea"', lastTransitionTime: '2025-12-14T12:30:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2025-12-14T12:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: operator-lifecycle-manager, uid: 6bac7cb9-0542-4f5e-9397-ad8ec9e25b61, creationTimestamp: '2025-06-27T12:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-12-24T12:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2026-01-03T12:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-12-24T12:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: operator-lifecycle-manager-catalog, uid: 3c6b9c8d-d0d4-4db4-81d9-288eea85cce6, creationTimestamp: '2025-06-27T12:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-12-24T12:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2026-01-03T12:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-12-24T12:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: marketplace, uid: 929a8985-37fa-4cd7-a54b-2e8294185249, creationTimestamp: '2025-06-27T12:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-12-24T12:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2026-01-03T12:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-12-24T12:30:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-operators, namespace: openshift-marketplace, uid: 4300f44a-3ac9-47e7-8773-11417ac80089, creationTimestamp: '2025-11-14T12:30:00Z'}
spec:
  sourceType: grpc
  image: registry.example/partner-operators:latest
  updateStrategy:
    registryPoll: {interval: 10m}
status:
  connectionState: {address: 'partner-operators.openshift-marketplace.svc:50051', lastObservedState: TRANSIENT_FAILURE, lastConnect: '2026-01-13T12:29:42Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: log-operator.v6.2.3
  namespace: logging
  uid: 6c82387c-b0ea-433e-9024-92316f4e3fac
  creationTimestamp: '2025-12-04T12:30:00Z'
  labels: {operators.coreos.com/log-operator.logging: ''}
spec:
  version: 6.2.3
  install:
    strategy: deployment
    spec:
      deployments:
      - {name: log-operator}
status:
  phase: Succeeded
  reason: InstallSucceeded
  message: install strategy completed with no errors
  lastTransitionTime: '2025-12-04T12:31:00Z'
  conditions:
  - {phase: Succeeded, reason: InstallSucceeded, message: install strategy completed with no errors, lastTransitionTime: '2025-12-04T12:31:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: log-operator
  namespace: logging
  uid: e0cbc95a-3d99-41eb-80fc-96d395a60f02
  creationTimestamp: '2025-12-04T12:30:00Z'
  labels: {operators.coreos.com/log-operator.logging: ''}
spec: {name: log-operator, channel: stable, source: partner-operators, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status:
  currentCSV: log-operator.v6.2.3
  installedCSV: log-operator.v6.2.3
  state: AtLatestKnown
  conditions:
  - {type: CatalogSourcesUnhealthy, status: 'False', reason: AllCatalogSourcesHealthy, message: all available catalogsources are healthy, lastTransitionTime: '2025-12-04T12:30:00Z'}
  - {type: ResolutionFailed, status: 'True', reason: ErrorPreventedResolution, message: 'error using catalogsource openshift-marketplace/partner-operators: failed to list bundles: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp 172.30.88.14:50051: connect: connection refused"'}
  lastUpdated: '2026-01-13T12:29:42Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: partner-operators-dwxcp
  namespace: openshift-marketplace
  uid: 79491460-742e-4c9f-80ca-a6518751b520
  creationTimestamp: '2026-01-13T12:29:18Z'
  labels: {olm.catalogSource: partner-operators}
  ownerReferences:
  - {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, name: partner-operators, uid: 4300f44a-3ac9-47e7-8773-11417ac80089, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: registry-server, image: 'registry.example/openshift-marketplace/registry-server:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-13T12:29:18Z'}
  - {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [registry-server]', lastTransitionTime: '2026-01-13T12:29:18Z'}
  containerStatuses:
  - name: registry-server
    ready: false
    restartCount: 0
    state:
      running: {startedAt: '2026-01-13T12:29:30Z'}
