apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: madder
  namespace: clusters
  uid: d2bbcae1-c66b-42de-9f34-c0302b36aed2
  creationTimestamp: '2026-06-10T07:40:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  deletionTimestamp: '2026-06-10T10:36:00Z'
spec:
  infraID: madder-tbq5r
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.22.0-x86_64'}
  platform: {type: OpenStack}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: madder-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.22.0-x86_64', version: 4.22.0}
    history:
    - {state: Completed, version: 4.22.0, image: 'quay.io/openshift-release-dev/ocp-release:4.22.0-x86_64', startedTime: '2026-06-10T07:40:00Z', completionTime: '2026-06-10T07:58:00Z', verified: false}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2026-06-10T07:45:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2026-06-10T07:45:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2026-06-10T07:45:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2026-06-10T07:45:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2026-06-10T07:41:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2026-06-10T07:40:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2026-06-10T07:40:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2026-06-10T07:40:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2026-06-10T07:40:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2026-06-10T07:40:00Z'}
  - {type: ClusterVersionAvailable, status: 'True', reason: FromClusterVersion, message: Done applying 4.22.0, lastTransitionTime: '2026-06-10T07:58:00Z'}
  - {type: ClusterVersionSucceeding, status: 'True', reason: FromClusterVersion, lastTransitionTime: '2026-06-10T07:58:00Z'}
  - {type: CloudResourcesDestroyed, status: 'True', reason: CloudResourcesDestroyed, message: All guest resources destroyed, lastTransitionTime: '2026-06-10T10:41:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-madder
  uid: de4f686d-b3cc-420b-b362-70078d614a43
  creationTimestamp: '2026-06-10T07:40:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
  deletionTimestamp: '2026-06-10T10:44:00Z'
status:
  phase: Terminating
  conditions:
  - {type: NamespaceDeletionDiscoveryFailure, status: 'False', reason: ResourcesDiscovered, message: All resources successfully discovered, lastTransitionTime: '2026-06-10T10:44:12Z'}
  - {type: NamespaceDeletionContentFailure, status: 'False', reason: ContentDeleted, message: 'All content successfully deleted, may be waiting on finalization', lastTransitionTime: '2026-06-10T10:44:12Z'}
  - {type: NamespaceContentRemaining, status: 'True', reason: SomeResourcesRemain, message: 'Some resources are remaining: images.openstack.k-orc.cloud has 1 resource instances', lastTransitionTime: '2026-06-10T10:44:12Z'}
  - {type: NamespaceFinalizersRemaining, status: 'True', reason: SomeFinalizersRemain, message: 'Some content in the namespace has finalizers remaining: openstack.k-orc.cloud/image in 1 resource instances', lastTransitionTime: '2026-06-10T10:44:12Z'}
spec:
  finalizers: [kubernetes]
---
apiVersion: openstack.k-orc.cloud/v1alpha1
kind: Image
metadata:
  name: madder-rhcos
  namespace: clusters-madder
  uid: d4acad4f-9642-46ba-9463-25bf26501bf7
  creationTimestamp: '2026-06-10T07:45:00Z'
  deletionTimestamp: '2026-06-10T10:43:48Z'
  finalizers: [openstack.k-orc.cloud/image]
spec:
  managementPolicy: managed
  cloudCredentialsRef: {cloudName: openstack, secretName: madder-cloud-credentials}
status:
  id: d2d5d51c-31b8-4f50-b1a6-cf6850e91f16
  conditions:
  - {type: Available, status: 'True', reason: Success, message: OpenStack resource is available, lastTransitionTime: '2026-06-10T07:50:00Z'}
  - {type: Progressing, status: 'False', reason: Success, message: OpenStack resource is up to date, lastTransitionTime: '2026-06-10T07:50:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: woad
  namespace: clusters
  uid: 803ede83-3611-4ecc-9ed8-d9a17ec99f22
  creationTimestamp: '2026-06-06T12:00:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: woad-tbq5r
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.21.9-x86_64'}
  platform: {type: OpenStack}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: woad-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.21.9-x86_64', version: 4.21.9}
    history:
    - {state: Completed, version: 4.21.9, image: 'quay.io/openshift-release-dev/ocp-release:4.21.9-x86_64', startedTime: '2026-06-06T12:00:00Z', completionTime: '2026-06-06T12:18:00Z', verified: false}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2026-06-06T12:05:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2026-06-06T12:05:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2026-06-06T12:05:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2026-06-06T12:05:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2026-06-06T12:01:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2026-06-06T12:00:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2026-06-06T12:00:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2026-06-06T12:00:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2026-06-06T12:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2026-06-06T12:00:00Z'}
  - {type: ClusterVersionAvailable, status: 'True', reason: FromClusterVersion, message: Done applying 4.21.9, lastTransitionTime: '2026-06-06T12:18:00Z'}
  - {type: ClusterVersionSucceeding, status: 'True', reason: FromClusterVersion, lastTransitionTime: '2026-06-06T12:18:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-woad
  uid: 32a64168-ead3-47ec-a812-e13765584226
  creationTimestamp: '2026-06-06T12:00:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
status: {phase: Active}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: woad-tbq5r
  namespace: clusters-woad
  uid: ae42b50d-8096-4459-a8a4-c757de40e20a
  creationTimestamp: '2026-06-06T12:00:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/woad}
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneRef: {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: woad, namespace: clusters-woad}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-06-06T12:05:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2026-06-06T12:05:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2026-06-06T12:05:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: woad
  namespace: clusters-woad
  uid: ea4ff3a0-f278-452c-8d00-d36c7766034d
  creationTimestamp: '2026-06-06T12:00:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/woad}
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: woad-tbq5r, uid: ae42b50d-8096-4459-a8a4-c757de40e20a, controller: true}
spec:
  infraID: woad-tbq5r
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.21.9-x86_64
  platform: {type: OpenStack}
status:
  ready: true
  initialized: true
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2026-06-06T12:05:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2026-06-06T12:05:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2026-06-06T12:05:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2026-06-06T12:05:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2026-06-06T12:01:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2026-06-06T12:00:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: hypershift, uid: 998beeff-6b4f-4beb-97a9-989027fa75de, creationTimestamp: '2026-05-21T12:00:00Z', generation: 1}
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2026-05-21T12:00:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: operator-bgqggzbmdc-n6ckh
  namespace: hypershift
  uid: 43884196-3a73-4de8-a4f4-44fec6020329
  creationTimestamp: '2026-05-21T12:00:00Z'
  labels: {app: operator, pod-template-hash: bgqggzbmdc}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: operator-bgqggzbmdc, uid: 438851ad-f424-4ded-bd95-e0adc751f3fe, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: operator, image: 'registry.example/hypershift/operator:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-21T12:00:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-05-21T12:00:24Z'}
  containerStatuses:
  - name: operator
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-05-21T12:00:12Z'}
