apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: sorrel
  namespace: clusters
  uid: ef6a57b7-01b6-4d7b-9af5-690426528fff
  creationTimestamp: '2024-01-19T13:44:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: sorrel-wbb9q
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.14.8-x86_64'}
  platform: {type: AWS}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: sorrel-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.14.8-x86_64', version: 4.14.8}
    history:
    - {state: Partial, version: '', image: 'quay.io/openshift-release-dev/ocp-release:4.14.8-x86_64', startedTime: '2024-01-19T13:44:00Z', verified: false}
  conditions:
  - {type: Available, status: 'False', reason: WaitingForAvailable, message: Waiting for hosted control plane to be healthy, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: Degraded, status: Unknown, reason: StatusUnknown, message: Condition not found in the HCP, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: EtcdAvailable, status: Unknown, reason: StatusUnknown, message: Condition not found in the HCP, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: KubeAPIServerAvailable, status: Unknown, reason: StatusUnknown, message: Condition not found in the HCP, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: InfrastructureReady, status: Unknown, reason: StatusUnknown, message: Condition not found in the HCP, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: ReconciliationSucceeded, status: 'False', reason: ReconciliationError, message: 'failed to reconcile control plane operator: failed to reconcile controlplane operator role: roles.rbac.authorization.k8s.io "control-plane-operator" is forbidden: user "system:serviceaccount:hypershift:operator" (groups=["system:serviceaccounts" "system:serviceaccounts:hypershift" "system:authenticated"]) is attempting to grant RBAC permissions not currently held:

      {APIGroups:["image.openshift.io"], Resources:["*"], Verbs:["*"]}', lastTransitionTime: '2024-01-19T13:44:30Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: IgnitionEndpointAvailable, status: 'False', reason: NotFound, message: Ignition server deployment not found, lastTransitionTime: '2024-01-19T13:44:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-sorrel
  uid: e6308b15-dd3d-4077-8eaa-89a293d6a255
  creationTimestamp: '2024-01-19T13:44:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
status: {phase: Active}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: sorrel
  namespace: clusters-sorrel
  uid: a4cf604c-e25e-42e3-a882-c8fbcdb5177c
  creationTimestamp: '2024-01-19T13:44:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/sorrel}
spec:
  infraID: sorrel-wbb9q
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.14.8-x86_64
  platform: {type: AWS}
status: {}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: sorrel-workers
  namespace: clusters
  uid: 6fd57643-b43c-414a-819a-d24dae20eeff
  creationTimestamp: '2024-01-19T13:44:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: sorrel, uid: ef6a57b7-01b6-4d7b-9af5-690426528fff}
spec:
  clusterName: sorrel
  replicas: 2
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.14.8-x86_64'}
  platform: {type: AWS}
  management: {upgradeType: Replace, autoRepair: false}
status:
  replicas: 0
  conditions:
  - {type: AutoscalingEnabled, status: 'False', reason: AsExpected, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, lastTransitionTime: '2024-01-19T13:44:00Z'}
  - {type: IgnitionEndpointAvailable, status: 'False', reason: IgnitionEndpointMissing, message: 'Ignition endpoint not available, waiting', lastTransitionTime: '2024-01-19T13:44:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: hypershift, uid: 2db42c7b-f31d-4191-a58f-828be1d83721, creationTimestamp: '2024-01-19T13:12:00Z', generation: 1}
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2024-01-19T13:12:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: operator-s76r7n8njn-g8kw9
  namespace: hypershift
  uid: 2d660dd6-9dde-478d-b1fb-50aaa3780520
  creationTimestamp: '2024-01-19T13:12:00Z'
  labels: {app: operator, pod-template-hash: s76r7n8njn}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: operator-s76r7n8njn, uid: 4c494199-edf7-48f6-88d6-a9ab5b84953c, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: operator, image: 'registry.example/hypershift/operator:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2024-01-19T13:12:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2024-01-19T13:12:24Z'}
  containerStatuses:
  - name: operator
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2024-01-19T13:12:12Z'}
