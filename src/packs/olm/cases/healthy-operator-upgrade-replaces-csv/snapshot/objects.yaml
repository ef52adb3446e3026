apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 70e56390-2cc0-4fb0-bac0-d07ff8c81602, creationTimestamp: '2025-03-21T03:02:00Z'}
spec: {clusterID: 5c736b78-21b4-4f36-8d4a-0c7c759489df, channel: stable-4.18}
status:
  desired: {version: 4.18.22, image: 'quay.io/openshift-release-dev/ocp-release@sha256:538687249c062366212a98a73f366d39dc4929eee009447ff80547bc83f2bf64'}
  history:
  - {state: Completed, version: 4.18.22, image: 'quay.io/openshift-release-dev/ocp-release@sha256:538687249c062366212a98a73f366d39dc4929eee009447ff80547bc83f2bf64', startedTime: '2025-09-07T03:02:00Z', completionTime: '2025-09-07T04:12:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.18.22, lastTransitionTime: '2025-03-21T03:42:00Z'}
  - {type: Failing, status: 'False', lastTransitionTime: '2025-09-07T04:12:00Z'}
  - {type: Progressing, status: 'False', message: Cluster version is 4.18.22, lastTransitionTime: '2025-09-07T04:12:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.18.22" image="quay.io/openshift-release-dev/ocp-release@sha256:538687249c062366212a98a73f366d39dc4929eee009447ff80547bc83f2bf64"', lastTransitionTime: '2025-09-07T03:02:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2025-09-07T03:02:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: operator-lifecycle-manager, uid: 8496d02a-5ff4-4af2-b8fd-e511f9da2364, creationTimestamp: '2025-03-21T03:02:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-09-17T03:02:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-09-27T03:02:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-09-17T03:02:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: operator-lifecycle-manager-catalog, uid: d58a1b8a-4446-4365-8ad8-8bc6013b01ff, creationTimestamp: '2025-03-21T03:02:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-09-17T03:02:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-09-27T03:02:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-09-17T03:02:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: marketplace, uid: 201cd47b-fc91-48cc-9169-067f1217b553, creationTimestamp: '2025-03-21T03:02:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-09-17T03:02:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-09-27T03:02:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-09-17T03:02:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-operators, namespace: openshift-marketplace, uid: 4062752a-b19c-4343-bee1-3c989b7b6607, creationTimestamp: '2025-08-08T03:02:00Z'}
spec:
  sourceType: grpc
  image: registry.example/partner-operators:latest
  updateStrategy:
    registryPoll: {interval: 10m}
status:
  connectionState: {address: 'partner-operators.openshift-marketplace.svc:50051', lastObservedState: READY, lastConnect: '2025-10-07T02:32:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-v4nwm, namespace: backup, uid: 8c29f35f-2509-4ce5-ab32-ce69e70c1dbb, creationTimestamp: '2025-10-07T03:00:00Z'}
spec:
  approval: Automatic
  approved: true
  clusterServiceVersionNames: [backup-operator.v1.4.5]
status:
  phase: Complete
  conditions:
  - {type: Installed, status: 'True', lastTransitionTime: '2025-10-07T03:00:18Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: backup-operator
  namespace: backup
  uid: 3dc3a41d-bece-4855-8edb-2b7238eaf9b4
  creationTimestamp: '2025-07-19T03:02:00Z'
  labels: {operators.coreos.com/backup-operator.backup: ''}
spec: {name: backup-operator, channel: stable, source: partner-operators, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status:
  currentCSV: backup-operator.v1.4.5
  installedCSV: backup-operator.v1.4.5
  state: AtLatestKnown
  installPlanRef: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, name: install-v4nwm, namespace: backup}
  conditions:
  - {type: CatalogSourcesUnhealthy, status: 'False', reason: AllCatalogSourcesHealthy, message: all available catalogsources are healthy, lastTransitionTime: '2025-07-19T03:02:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: backup-operator.v1.4.4
  namespace: backup
  uid: 904f549f-3c34-43bf-80e9-0b94aed22e9f
  creationTimestamp: '2025-09-02T03:02:00Z'
  labels: {operators.coreos.com/backup-operator.backup: ''}
spec:
  version: 1.4.4
  install:
    strategy: deployment
    spec:
      deployments:
      - {name: backup-operator}
status:
  phase: Replacing
  reason: BeingReplaced
  message: 'being replaced by csv: backup-operator.v1.4.5'
  lastTransitionTime: '2025-10-07T03:00:30Z'
  conditions:
  - {phase: Replacing, reason: BeingReplaced, message: 'being replaced by csv: backup-operator.v1.4.5', lastTransitionTime: '2025-10-07T03:00:30Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: backup-operator.v1.4.5
  namespace: backup
  uid: ea4c6e99-8352-414b-a03d-159314ccbd79
  creationTimestamp: '2025-10-07T03:00:30Z'
  labels: {operators.coreos.com/backup-operator.backup: ''}
spec:
  version: 1.4.5
  replaces: backup-operator.v1.4.4
  install:
    strategy: deployment
    spec:
      deployments:
      - {name: backup-operator}
status:
  phase: Installing
  reason: InstallWaiting
  message: 'installing: waiting for deployment backup-operator to become ready: deployment "backup-operator" not available: Deployment does not have minimum availability.'
  lastTransitionTime: '2025-10-07T03:01:00Z'
  conditions:
  - {phase: Installing, reason: InstallWaiting, message: 'installing: waiting for deployment backup-operator to become ready: deployment "backup-operator" not available: Deployment does not have minimum availability.', lastTransitionTime: '2025-10-07T03:01:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: backup-operator
  namespace: backup
  uid: 888acde0-cfb7-4738-9a3d-5ea9b4ff7b82
  creationTimestamp: '2025-10-07T03:00:54Z'
  generation: 1
  ownerReferences:
  - {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: backup-operator.v1.4.5, uid: ea4c6e99-8352-414b-a03d-159314ccbd79, controller: true}
spec:
  replicas: 1
  selector:
    matchLabels: {app: backup-operator}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability., lastTransitionTime: '2025-10-07T03:00:54Z'}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: backup-operator-9ftlqdr8gd
  namespace: backup
  uid: a48b60a6-aab7-4420-a0b3-3ca29594e4c1
  creationTimestamp: '2025-10-07T03:00:54Z'
  labels: {app: backup-operator, pod-template-hash: 9ftlqdr8gd}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: backup-operator, uid: 888acde0-cfb7-4738-9a3d-5ea9b4ff7b82, controller: true}
spec: {replicas: 1}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: backup-operator-9ftlqdr8gd-pbl4z
  namespace: backup
  uid: b7ef86e8-3e65-4fd2-bfd2-6a78b899a053
  creationTimestamp: '2025-10-07T03:00:54Z'
  labels: {app: backup-operator, pod-template-hash: 9ftlqdr8gd}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: backup-operator-9ftlqdr8gd, uid: a48b60a6-aab7-4420-a0b3-3ca29594e4c1, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/backup/manager:stable'}
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-10-07T03:00:54Z'}
  - {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [manager]', lastTransitionTime: '2025-10-07T03:00:54Z'}
  containerStatuses:
  - name: manager
    ready: false
    restartCount: 0
    state:
      waiting: {reason: ContainerCreating}
