apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: comfrey
  namespace: clusters
  uid: 02782229-f371-4d02-821e-6ccf86e31053
  creationTimestamp: '2025-05-09T22:26:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: comfrey-k5wll
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.18.17-x86_64'}
  platform: {type: AWS}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: comfrey-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.18.17-x86_64', version: 4.18.17}
    history:
    - {state: Completed, version: 4.18.17, image: 'quay.io/openshift-release-dev/ocp-release:4.18.17-x86_64', startedTime: '2025-07-08T21:16:00Z', completionTime: '2025-07-08T21:38:00Z', verified: false}
    - {state: Completed, version: 4.18.14, image: 'quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64', startedTime: '2025-05-09T22:26:00Z', completionTime: '2025-05-09T22:44:00Z', verified: false}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2025-05-09T22:31:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2025-05-09T22:31:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2025-05-09T22:31:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2025-05-09T22:31:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2025-05-09T22:27:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2025-05-09T22:26:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2025-05-09T22:26:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2025-05-09T22:26:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2025-05-09T22:26:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2025-05-09T22:26:00Z'}
  - {type: ClusterVersionAvailable, status: 'True', reason: FromClusterVersion, message: Done applying 4.18.17, lastTransitionTime: '2025-05-09T22:44:00Z'}
  - {type: ClusterVersionSucceeding, status: 'True', reason: FromClusterVersion, lastTransitionTime: '2025-05-09T22:44:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-comfrey
  uid: d4e70606-35d5-457d-a10a-383d3ed66d9e
  creationTimestamp: '2025-05-09T22:26:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
status: {phase: Active}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: comfrey-k5wll
  namespace: clusters-comfrey
  uid: 7bb48c54-c2e2-42a0-893f-f26f5bbcb71b
  creationTimestamp: '2025-05-09T22:26:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/comfrey}
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneRef: {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: comfrey, namespace: clusters-comfrey}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-05-09T22:31:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-05-09T22:31:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-05-09T22:31:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: comfrey
  namespace: clusters-comfrey
  uid: 863cc320-76f8-46d0-bbf2-1fd0734dbefc
  creationTimestamp: '2025-05-09T22:26:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/comfrey}
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: comfrey-k5wll, uid: 7bb48c54-c2e2-42a0-893f-f26f5bbcb71b, controller: true}
spec:
  infraID: comfrey-k5wll
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.17-x86_64
  platform: {type: AWS}
status:
  ready: true
  initialized: true
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2025-05-09T22:31:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2025-05-09T22:31:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2025-05-09T22:31:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2025-05-09T22:31:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2025-05-09T22:27:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2025-05-09T22:26:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: comfrey-workers
  namespace: clusters
  uid: 3b417646-141e-4e29-b507-fbb4c9759cd1
  creationTimestamp: '2025-05-09T22:26:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: comfrey, uid: 02782229-f371-4d02-821e-6ccf86e31053}
spec:
  clusterName: comfrey
  replicas: 3
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.18.17-x86_64'}
  platform: {type: AWS}
  management: {upgradeType: InPlace, autoRepair: false}
status:
  replicas: 2
  version: 4.18.14
  conditions:
  - {type: AutoscalingEnabled, status: 'False', reason: AsExpected, lastTransitionTime: '2025-05-09T22:26:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, lastTransitionTime: '2025-05-09T22:26:00Z'}
  - {type: Ready, status: 'False', reason: WaitingForAvailableMachines, message: 'Minimum availability requires 3 replicas, current 2 available', lastTransitionTime: '2025-07-08T22:23:00Z'}
  - {type: UpdatingVersion, status: 'True', reason: AsExpected, message: 'Updating version in progress. Target version: 4.18.17', lastTransitionTime: '2025-07-08T22:00:00Z'}
  - {type: AllMachinesReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2025-05-10T22:29:00Z'}
  - {type: AllNodesHealthy, status: 'False', reason: NodeConditionsFailed, message: '1 of 3 machines are not healthy

      Machine comfrey-workers-kxxf6: NodeConditionsFailed

      ', lastTransitionTime: '2025-07-08T22:24:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: comfrey-workers
  namespace: clusters-comfrey
  uid: cb4f095f-6f64-4ca1-accb-3ff8fce3596e
  creationTimestamp: '2025-05-09T22:26:00Z'
  labels: {cluster.x-k8s.io/cluster-name: comfrey-k5wll}
  annotations: {hypershift.openshift.io/nodePool: clusters/comfrey-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: comfrey-k5wll, uid: 7bb48c54-c2e2-42a0-893f-f26f5bbcb71b}
spec: {clusterName: comfrey-k5wll, replicas: 3}
status:
  replicas: 3
  readyReplicas: 2
  availableReplicas: 2
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 3 replicas (actual 2), lastTransitionTime: '2025-07-08T22:23:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 3 replicas (actual 2), lastTransitionTime: '2025-07-08T22:23:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: comfrey-workers-k2kgp
  namespace: clusters-comfrey
  uid: 2216a2f3-041c-413e-aa18-f31a73f80995
  creationTimestamp: '2025-05-10T22:26:00Z'
  labels: {cluster.x-k8s.io/cluster-name: comfrey-k5wll}
  annotations: {hypershift.openshift.io/nodePool: clusters/comfrey-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: comfrey-workers, uid: cb4f095f-6f64-4ca1-accb-3ff8fce3596e, controller: true}
spec:
  clusterName: comfrey-k5wll
  version: 4.18.17
  providerID: aws:///eu-west-1a/i-04b326ed1a52fd551
  bootstrap: {dataSecretName: comfrey-workers-k2kgp}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: comfrey-workers-k2kgp, namespace: clusters-comfrey}
status:
  phase: Running
  nodeRef: {kind: Node, name: comfrey-workers-k2kgp}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-05-10T22:26:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: comfrey-workers-k2kgp
  namespace: clusters-comfrey
  uid: cbcf5f80-e32b-4ac2-81f0-95b1237df5eb
  creationTimestamp: '2025-05-10T22:26:00Z'
  labels: {cluster.x-k8s.io/cluster-name: comfrey-k5wll}
  annotations: {hypershift.openshift.io/nodePool: clusters/comfrey-workers}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: comfrey-workers-k2kgp, uid: 2216a2f3-041c-413e-aa18-f31a73f80995, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-04b326ed1a52fd551'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: comfrey-workers-7hlsz
  namespace: clusters-comfrey
  uid: 92e38ade-85d0-49cf-b940-a4ea80e0f6e0
  creationTimestamp: '2025-05-10T22:26:00Z'
  labels: {cluster.x-k8s.io/cluster-name: comfrey-k5wll}
  annotations: {hypershift.openshift.io/nodePool: clusters/comfrey-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: comfrey-workers, uid: cb4f095f-6f64-4ca1-accb-3ff8fce3596e, controller: true}
spec:
  clusterName: comfrey-k5wll
  version: 4.18.17
  providerID: aws:///eu-west-1a/i-0f056b2d8f215ec52
  bootstrap: {dataSecretName: comfrey-workers-7hlsz}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: comfrey-workers-7hlsz, namespace: clusters-comfrey}
status:
  phase: Running
  nodeRef: {kind: Node, name: comfrey-workers-7hlsz}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-05-10T22:26:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: comfrey-workers-7hlsz
  namespace: clusters-comfrey
  uid: 4f379de9-672c-4eba-8372-b3a2d7f961e5
  creationTimestamp: '2025-05-10T22:26:00Z'
  labels: {cluster.x-k8s.io/cluster-name: comfrey-k5wll}
  annotations: {hypershift.openshift.io/nodePool: clusters/comfrey-workers}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: comfrey-workers-7hlsz, uid: 92e38ade-85d0-49cf-b940-a4ea80e0f6e0, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-0f056b2d8f215ec52'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: comfrey-workers-kxxf6
  namespace: clusters-comfrey
  uid: f766f6cc-e79b-493f-acb4-f89380d94013
  creationTimestamp: '2025-05-10T22:26:00Z'
  labels: {cluster.x-k8s.io/cluster-name: comfrey-k5wll}
  annotations: {hypershift.openshift.io/nodePool: clusters/comfrey-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: comfrey-workers, uid: cb4f095f-6f64-4ca1-accb-3ff8fce3596e, controller: true}
spec:
  clusterName: comfrey-k5wll
  version: 4.18.17
  providerID: aws:///eu-west-1a/i-0ec4e0ce9cec0d301
  bootstrap: {dataSecretName: comfrey-workers-kxxf6}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: comfrey-workers-kxxf6, namespace: clusters-comfrey}
status:
  phase: Running
  nodeRef: {kind: Node, name: comfrey-workers-kxxf6}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
  - {type: NodeHealthy, status: Unknown, reason: NodeConditionsFailed, message: 'Node condition Ready is Unknown. ', lastTransitionTime: '2025-07-08T22:24:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-05-10T22:26:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: comfrey-workers-kxxf6
  namespace: clusters-comfrey
  uid: 5b0b44b7-4444-4907-bcde-d1ef977260e4
  creationTimestamp: '2025-05-10T22:26:00Z'
  labels: {cluster.x-k8s.io/cluster-name: comfrey-k5wll}
  annotations: {hypershift.openshift.io/nodePool: clusters/comfrey-workers}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: comfrey-workers-kxxf6, uid: f766f6cc-e79b-493f-acb4-f89380d94013, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-0ec4e0ce9cec0d301'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-05-10T22:29:00Z'}
