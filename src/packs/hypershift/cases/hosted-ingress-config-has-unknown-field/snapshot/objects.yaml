apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: tansy
  namespace: clusters
  uid: 62fbfa0d-05cc-4b0a-9d1d-cc7aa632c61a
  creationTimestamp: '2023-07-24T22:54:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: tansy-kpd4c
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.12.20-x86_64'}
  platform: {type: IBMCloud}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: tansy-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.12.20-x86_64', version: 4.12.20}
    history:
    - {state: Partial, version: 4.12.20, image: 'quay.io/openshift-release-dev/ocp-release:4.12.20-x86_64', startedTime: '2023-07-24T22:54:00Z', verified: false}
  conditions:
  - {type: Available, status: 'False', reason: KubeconfigWaitingForCreate, message: Waiting for hosted control plane kubeconfig to be created, lastTransitionTime: '2023-07-24T22:55:00Z'}
  - {type: KubeAPIServerAvailable, status: 'False', reason: NotFound, message: Kube APIServer deployment not found, lastTransitionTime: '2023-07-24T22:55:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2023-07-24T22:55:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2023-07-24T22:54:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2023-07-24T22:54:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2023-07-24T22:54:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2023-07-24T22:54:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2023-07-24T22:54:00Z'}
  - {type: ValidHostedControlPlaneConfiguration, status: 'False', reason: InvalidConfiguration, message: 'cannot parse configuration at index 2: strict decoding error: unknown field "defaultPlacement"', lastTransitionTime: '2023-07-24T22:55:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-tansy
  uid: bad3ce88-b29d-40d1-b5c6-2e661350e0ad
  creationTimestamp: '2023-07-24T22:54:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
status: {phase: Active}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: tansy
  namespace: clusters-tansy
  uid: 5b0093f0-99c0-45bf-950d-c8203793b7e8
  creationTimestamp: '2023-07-24T22:54:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/tansy}
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: tansy-kpd4c
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.12.20-x86_64
  platform: {type: IBMCloud}
status:
  ready: false
  initialized: false
  conditions:
  - {type: Available, status: 'False', reason: KubeconfigWaitingForCreate, message: Waiting for hosted control plane kubeconfig to be created, lastTransitionTime: '2023-07-24T22:55:00Z'}
  - {type: KubeAPIServerAvailable, status: 'False', reason: NotFound, message: Kube APIServer deployment not found, lastTransitionTime: '2023-07-24T22:55:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2023-07-24T22:55:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2023-07-24T22:54:00Z'}
  - {type: ValidHostedControlPlaneConfiguration, status: 'False', reason: InvalidConfiguration, message: 'cannot parse configuration at index 2: strict decoding error: unknown field "defaultPlacement"', lastTransitionTime: '2023-07-24T22:55:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-tansy, uid: 12f8095d-1544-43d5-bf76-87f26a85d323, creationTimestamp: '2023-07-24T22:54:30Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: control-plane-operator}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2023-07-24T22:54:54Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: control-plane-operator-5sls59zsz8-fclng
  namespace: clusters-tansy
  uid: f97311bf-c87b-4aac-8704-ed2f108a9af0
  creationTimestamp: '2023-07-24T22:54:30Z'
  labels: {app: control-plane-operator, pod-template-hash: 5sls59zsz8}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: control-plane-operator-5sls59zsz8, uid: bb6c52d7-2a7a-4fdb-9163-59bbdaa1c6f9, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: control-plane-operator, image: 'registry.example/clusters-tansy/control-plane-operator:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2023-07-24T22:54:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2023-07-24T22:54:54Z'}
  containerStatuses:
  - name: control-plane-operator
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2023-07-24T22:54:42Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: rue
  namespace: clusters
  uid: 73b7600c-fcaa-41d2-b591-f845d244961d
  creationTimestamp: '2023-07-15T23:45:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: rue-kpd4c
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.13.4-x86_64'}
  platform: {type: IBMCloud}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: rue-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.13.4-x86_64', version: 4.13.4}
    history:
    - {state: Completed, version: 4.13.4, image: 'quay.io/openshift-release-dev/ocp-release:4.13.4-x86_64', startedTime: '2023-07-15T23:45:00Z', completionTime: '2023-07-16T00:03:00Z', verified: false}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2023-07-15T23:50:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2023-07-15T23:50:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2023-07-15T23:50:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2023-07-15T23:50:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2023-07-15T23:46:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2023-07-15T23:45:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2023-07-15T23:45:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2023-07-15T23:45:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2023-07-15T23:45:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2023-07-15T23:45:00Z'}
  - {type: ClusterVersionAvailable, status: 'True', reason: FromClusterVersion, message: Done applying 4.13.4, lastTransitionTime: '2023-07-16T00:03:00Z'}
  - {type: ClusterVersionSucceeding, status: 'True', reason: FromClusterVersion, lastTransitionTime: '2023-07-16T00:03:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-rue
  uid: 3d517f3b-2124-4b3e-a578-789af3ef13ce
  creationTimestamp: '2023-07-15T23:45:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
status: {phase: Active}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: rue
  namespace: clusters-rue
  uid: ea73ddff-8930-4c64-af81-7a224ac9d847
  creationTimestamp: '2023-07-15T23:45:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/rue}
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: rue-kpd4c
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.13.4-x86_64
  platform: {type: IBMCloud}
status:
  ready: true
  initialized: true
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2023-07-15T23:50:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2023-07-15T23:50:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2023-07-15T23:50:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2023-07-15T23:50:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2023-07-15T23:46:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2023-07-15T23:45:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: hypershift, uid: f9e2df44-3dad-4494-a3f9-b4b46847ede6, creationTimestamp: '2023-07-04T23:45:00Z', generation: 1}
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2023-07-04T23:45:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: operator-945kz564xn-9bh6s
  namespace: hypershift
  uid: bb11a56c-1ee2-423a-b3d8-aa3c77609729
  creationTimestamp: '2023-07-04T23:45:00Z'
  labels: {app: operator, pod-template-hash: 945kz564xn}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: operator-945kz564xn, uid: d343f538-24d9-4045-bf99-06246dd123b6, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: operator, image: 'registry.example/hypershift/operator:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2023-07-04T23:45:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2023-07-04T23:45:24Z'}
  containerStatuses:
  - name: operator
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2023-07-04T23:45:12Z'}
