apiVersion: hive.openshift.io/v1
kind: ClusterPool
metadata: {name: ci, namespace: pools, uid: a234bc84-f124-4db2-a887-dbe9fa7d0e94, creationTimestamp: '2025-03-13T08:07:00Z'}
spec:
  size: 2
  baseDomain: clusters.example
  imageSetRef: {name: img4.18.14}
status:
  size: 2
  standby: 1
  ready: 0
  conditions:
  - {type: CapacityAvailable, status: 'True', reason: Available, message: There is capacity to add more clusters to the pool., lastTransitionTime: '2025-03-13T08:07:00Z'}
  - {type: MissingDependencies, status: 'False', reason: Verified, message: Dependencies verified, lastTransitionTime: '2025-03-13T08:07:00Z'}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  name: ci-7hq2d
  namespace: ci-7hq2d
  uid: 49777472-16f2-4a7b-97a8-19f874fb8d9d
  creationTimestamp: '2025-06-09T08:07:00Z'
  finalizers: [hive.openshift.io/deprovision]
spec:
  clusterName: ci-7hq2d
  baseDomain: clusters.example
  installed: true
  platform:
    aws:
      region: us-east-2
      credentialsSecretRef: {name: ci-7hq2d-aws-creds}
  powerState: Hibernating
  clusterPoolRef: {namespace: pools, poolName: ci}
status:
  powerState: Hibernating
  installedTimestamp: '2025-06-09T08:49:00Z'
  conditions:
  - {type: RequirementsMet, status: 'True', reason: AllRequirementsMet, message: All pre-provision requirements met, lastTransitionTime: '2025-06-09T08:08:00Z'}
  - {type: AuthenticationFailure, status: 'False', reason: PlatformAuthSuccess, message: Platform credentials passed authentication check, lastTransitionTime: '2025-06-09T08:07:00Z'}
  - {type: Provisioned, status: 'True', reason: Provisioned, message: Cluster is provisioned, lastTransitionTime: '2025-06-09T08:49:00Z'}
  - {type: Ready, status: 'False', reason: StoppingOrHibernating, message: 'Cluster is shutting down or hibernating, see Hibernating condition for details', lastTransitionTime: '2025-06-09T08:58:00Z'}
  - {type: Hibernating, status: 'True', reason: Hibernating, message: Cluster is stopped, lastTransitionTime: '2025-06-09T09:02:00Z'}
  - {type: Unreachable, status: 'True', reason: ErrorConnectingToCluster, message: 'Get "https://api.sleeper.clusters.example:6443/api?timeout=32s": dial tcp 198.51.100.14:6443: i/o timeout', lastTransitionTime: '2025-06-09T09:02:00Z'}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  name: ci-x4bm9
  namespace: ci-x4bm9
  uid: 73e21bce-f486-42a0-925c-25248a47729a
  creationTimestamp: '2025-06-08T08:07:00Z'
  finalizers: [hive.openshift.io/deprovision]
spec:
  clusterName: ci-x4bm9
  baseDomain: clusters.example
  installed: true
  platform:
    aws:
      region: us-east-2
      credentialsSecretRef: {name: ci-x4bm9-aws-creds}
  powerState: Running
  clusterPoolRef: {namespace: pools, poolName: ci}
status:
  powerState: WaitingForNodes
  installedTimestamp: '2025-06-08T08:49:00Z'
  conditions:
  - {type: RequirementsMet, status: 'True', reason: AllRequirementsMet, message: All pre-provision requirements met, lastTransitionTime: '2025-06-08T08:08:00Z'}
  - {type: AuthenticationFailure, status: 'False', reason: PlatformAuthSuccess, message: Platform credentials passed authentication check, lastTransitionTime: '2025-06-08T08:07:00Z'}
  - {type: Provisioned, status: 'True', reason: Provisioned, message: Cluster is provisioned, lastTransitionTime: '2025-06-08T08:49:00Z'}
  - {type: Ready, status: 'False', reason: WaitingForNodes, message: Waiting for Nodes to be ready (step 2/4), lastTransitionTime: '2025-06-08T08:58:00Z', lastProbeTime: '2025-06-11T08:05:00Z'}
  - {type: Hibernating, status: 'False', reason: ResumingOrRunning, message: 'Cluster is resuming or running, see Ready condition for details', lastTransitionTime: '2025-06-11T08:02:00Z'}
  - {type: Unreachable, status: 'False', reason: ClusterReachable, message: cluster is reachable, lastTransitionTime: '2025-06-11T08:04:30Z'}
---
apiVersion: hive.openshift.io/v1
kind: ClusterClaim
metadata:
  name: job-5521
  namespace: pools
  uid: 58facc64-6f99-4dab-b8fb-503a261fb586
  creationTimestamp: '2025-06-11T08:02:00Z'
  finalizers: [hive.openshift.io/claim]
spec: {clusterPoolName: ci}
status:
  conditions:
  - {type: Pending, status: 'True', reason: NoClusters, message: No clusters in pool are ready to be claimed, lastTransitionTime: '2025-06-11T08:02:00Z'}
