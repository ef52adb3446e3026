apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: borage
  namespace: clusters
  uid: 7fe779f2-5047-4d1a-ad62-6528ecc160fd
  creationTimestamp: '2026-02-08T16:11:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  deletionTimestamp: '2026-02-11T16:00:00Z'
spec:
  infraID: borage-7hz4t
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.20.8-x86_64'}
  platform: {type: AWS}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: borage-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.20.8-x86_64', version: 4.20.8}
    history:
    - {state: Completed, version: 4.20.8, image: 'quay.io/openshift-release-dev/ocp-release:4.20.8-x86_64', startedTime: '2026-02-08T16:11:00Z', completionTime: '2026-02-08T16:29:00Z', verified: false}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2026-02-08T16:16:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2026-02-08T16:16:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2026-02-08T16:16:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2026-02-08T16:16:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2026-02-08T16:12:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2026-02-08T16:11:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2026-02-08T16:11:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2026-02-08T16:11:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2026-02-08T16:11:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2026-02-08T16:11:00Z'}
  - {type: ClusterVersionAvailable, status: 'True', reason: FromClusterVersion, message: Done applying 4.20.8, lastTransitionTime: '2026-02-08T16:29:00Z'}
  - {type: ClusterVersionSucceeding, status: 'True', reason: FromClusterVersion, lastTransitionTime: '2026-02-08T16:29:00Z'}
  - {type: CloudResourcesDestroyed, status: 'True', reason: CloudResourcesDestroyed, message: All guest resources destroyed, lastTransitionTime: '2026-02-11T16:08:00Z'}
  - {type: ValidAWSIdentityProvider, status: Unknown, reason: StatusUnknown, lastTransitionTime: '2026-02-11T16:09:48Z'}
  - {type: AWSDefaultSecurityGroupDeleted, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2026-02-11T16:09:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-borage
  uid: cfca7ed1-2f1b-42b4-aa73-15d53c622772
  creationTimestamp: '2026-02-08T16:11:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
  deletionTimestamp: '2026-02-11T16:10:24Z'
status:
  phase: Terminating
  conditions:
  - {type: NamespaceContentRemaining, status: 'True', reason: SomeResourcesRemain, message: 'Some resources are remaining: persistentvolumeclaims. has 1 resource instances, pods. has 1 resource instances', lastTransitionTime: '2026-02-11T16:10:36Z'}
  - {type: NamespaceFinalizersRemaining, status: 'True', reason: SomeFinalizersRemain, message: 'Some content in the namespace has finalizers remaining: kubernetes.io/pvc-protection in 1 resource instances', lastTransitionTime: '2026-02-11T16:10:36Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: etcd-0, namespace: clusters-borage, uid: 934681f5-2d1a-47af-bad5-6f270af943e3, creationTimestamp: '2026-02-08T16:13:00Z', deletionTimestamp: '2026-02-11T16:11:00Z', deletionGracePeriodSeconds: 30}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: etcd, image: 'registry.example/clusters-borage/etcd:stable'}
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-etcd-0}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-02-08T16:13:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-02-08T16:13:24Z'}
  containerStatuses:
  - name: etcd
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-02-08T16:13:12Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-etcd-0
  namespace: clusters-borage
  uid: c0827d7b-7c87-44c7-bbd3-ad3bfd031f2c
  creationTimestamp: '2026-02-08T16:13:00Z'
  deletionTimestamp: '2026-02-11T16:10:30Z'
  finalizers: [kubernetes.io/pvc-protection]
spec: {}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: hypershift, uid: 152265d1-a834-4ed4-b7ba-ff62c532c0dd, creationTimestamp: '2026-01-22T16:11:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: operator}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2026-01-22T16:11:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: operator-758tsqjcrq-tpgrw
  namespace: hypershift
  uid: 0b06f7d5-adbc-47aa-8cb4-5e454a38b985
  creationTimestamp: '2026-01-22T16:11:00Z'
  labels: {app: operator, pod-template-hash: 758tsqjcrq}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: operator-758tsqjcrq, uid: fbb4c16c-2306-412d-b1e4-a0b4daee53ac, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: operator, image: 'registry.example/hypershift/operator:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-22T16:11:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-01-22T16:11:24Z'}
  containerStatuses:
  - name: operator
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-01-22T16:11:12Z'}
