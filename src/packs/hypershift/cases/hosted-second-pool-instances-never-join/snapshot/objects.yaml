apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: sedum
  namespace: clusters
  uid: aa160ade-891e-458d-8977-343d451cdabb
  creationTimestamp: '2024-08-16T13:20:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: sedum-6qllf
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.16.6-x86_64'}
  platform: {type: AWS}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: sedum-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.16.6-x86_64', version: 4.16.6}
    history:
    - {state: Completed, version: 4.16.6, image: 'quay.io/openshift-release-dev/ocp-release:4.16.6-x86_64', startedTime: '2024-08-16T13:20:00Z', completionTime: '2024-08-16T13:38:00Z', verified: false}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2024-08-16T13:25:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2024-08-16T13:25:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2024-08-16T13:25:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2024-08-16T13:25:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2024-08-16T13:21:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2024-08-16T13:20:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2024-08-16T13:20:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2024-08-16T13:20:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2024-08-16T13:20:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2024-08-16T13:20:00Z'}
  - {type: ClusterVersionAvailable, status: 'True', reason: FromClusterVersion, message: Done applying 4.16.6, lastTransitionTime: '2024-08-16T13:38:00Z'}
  - {type: ClusterVersionSucceeding, status: 'True', reason: FromClusterVersion, lastTransitionTime: '2024-08-16T13:38:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-sedum
  uid: e68f3972-7830-4020-be7b-b32708f1a714
  creationTimestamp: '2024-08-16T13:20:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
status: {phase: Active}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: sedum-6qllf
  namespace: clusters-sedum
  uid: 959b0b31-90a5-4bb2-8a18-fef8bcb63aa6
  creationTimestamp: '2024-08-16T13:20:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/sedum}
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneRef: {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: sedum, namespace: clusters-sedum}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-08-16T13:25:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2024-08-16T13:25:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-08-16T13:25:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: sedum
  namespace: clusters-sedum
  uid: cf53f1cc-0d5d-47c6-ab92-6de9d62134ad
  creationTimestamp: '2024-08-16T13:20:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/sedum}
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: sedum-6qllf, uid: 959b0b31-90a5-4bb2-8a18-fef8bcb63aa6, controller: true}
spec:
  infraID: sedum-6qllf
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.16.6-x86_64
  platform: {type: AWS}
status:
  ready: true
  initialized: true
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2024-08-16T13:25:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2024-08-16T13:25:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2024-08-16T13:25:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2024-08-16T13:25:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2024-08-16T13:21:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2024-08-16T13:20:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: sedum-workers
  namespace: clusters
  uid: 887fe96d-71d2-4b8c-9edb-2117cd4a70af
  creationTimestamp: '2024-08-16T13:20:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: sedum, uid: aa160ade-891e-458d-8977-343d451cdabb}
spec:
  clusterName: sedum
  replicas: 1
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.16.6-x86_64'}
  platform: {type: AWS}
  management: {upgradeType: Replace, autoRepair: false}
status:
  replicas: 1
  version: 4.16.6
  conditions:
  - {type: AutoscalingEnabled, status: 'False', reason: AsExpected, lastTransitionTime: '2024-08-16T13:20:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, lastTransitionTime: '2024-08-16T13:20:00Z'}
  - {type: Ready, status: 'True', reason: AsExpected, lastTransitionTime: '2024-08-16T13:32:00Z'}
  - {type: AllMachinesReady, status: 'True', reason: AsExpected, lastTransitionTime: '2024-08-16T13:32:00Z'}
  - {type: AllNodesHealthy, status: 'True', reason: AsExpected, lastTransitionTime: '2024-08-16T13:32:00Z'}
  - {type: ReachedIgnitionEndpoint, status: 'True', reason: AsExpected, lastTransitionTime: '2024-08-16T13:32:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: sedum-workers
  namespace: clusters-sedum
  uid: e7fe9d75-5810-4eae-8980-18caa8152137
  creationTimestamp: '2024-08-16T13:20:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedum-6qllf}
  annotations: {hypershift.openshift.io/nodePool: clusters/sedum-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: sedum-6qllf, uid: 959b0b31-90a5-4bb2-8a18-fef8bcb63aa6}
spec:
  clusterName: sedum-6qllf
  replicas: 1
  template:
    spec: {clusterName: sedum-6qllf, version: 4.16.6}
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  unavailableReplicas: 0
  phase: Running
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-08-16T13:32:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2024-08-16T13:32:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: sedum-workers-gx2l7
  namespace: clusters-sedum
  uid: 66040b44-090a-433a-8bd7-ef993fcb76eb
  creationTimestamp: '2024-08-16T13:20:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedum-6qllf, cluster.x-k8s.io/deployment-name: sedum-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/sedum-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: sedum-workers, uid: e7fe9d75-5810-4eae-8980-18caa8152137, controller: true}
spec: {clusterName: sedum-6qllf, replicas: 1}
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-08-16T13:32:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2024-08-16T13:32:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: sedum-workers-gx2l7-24dnw
  namespace: clusters-sedum
  uid: 5dcfa777-0576-474d-b197-208815a84339
  creationTimestamp: '2024-08-16T13:27:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedum-6qllf, cluster.x-k8s.io/deployment-name: sedum-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/sedum-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: sedum-workers-gx2l7, uid: 66040b44-090a-433a-8bd7-ef993fcb76eb, controller: true}
spec:
  clusterName: sedum-6qllf
  version: 4.16.6
  providerID: aws:///eu-west-1a/i-0c98783608546e687
  bootstrap: {dataSecretName: sedum-workers-gx2l7-24dnw}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: sedum-workers-gx2l7-24dnw, namespace: clusters-sedum}
status:
  phase: Running
  nodeRef: {kind: Node, name: sedum-workers-gx2l7-24dnw}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-08-16T13:30:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-08-16T13:30:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2024-08-16T13:30:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2024-08-16T13:27:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: sedum-workers-gx2l7-24dnw
  namespace: clusters-sedum
  uid: c0a18bbe-4057-4306-8007-59eb64d92789
  creationTimestamp: '2024-08-16T13:27:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedum-6qllf}
  annotations: {hypershift.openshift.io/nodePool: clusters/sedum-workers}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: sedum-workers-gx2l7-24dnw, uid: 5dcfa777-0576-474d-b197-208815a84339, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-0c98783608546e687'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-08-16T13:30:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: sedum-extra
  namespace: clusters
  uid: c7682737-f9a9-4d5e-bfa4-129387f6ee95
  creationTimestamp: '2024-08-16T15:08:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: sedum, uid: aa160ade-891e-458d-8977-343d451cdabb}
spec:
  clusterName: sedum
  replicas: 2
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.16.6-x86_64'}
  platform: {type: AWS}
  management: {upgradeType: Replace, autoRepair: false}
status:
  replicas: 0
  conditions:
  - {type: AutoscalingEnabled, status: 'False', reason: AsExpected, lastTransitionTime: '2024-08-16T15:08:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, lastTransitionTime: '2024-08-16T15:08:00Z'}
  - {type: Ready, status: 'False', reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 0 available', lastTransitionTime: '2024-08-16T15:08:00Z'}
  - {type: AllMachinesReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2024-08-16T15:12:00Z'}
  - {type: AllNodesHealthy, status: 'False', reason: NodeProvisioning, message: '2 of 2 machines are not healthy

      Machine sedum-extra-jtjbk-lj7t2: NodeProvisioning

      Machine sedum-extra-jtjbk-k8kck: NodeProvisioning

      ', lastTransitionTime: '2024-08-16T15:12:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: sedum-extra
  namespace: clusters-sedum
  uid: afd4cc81-bbc1-4d45-9f38-e0854bb3a9ab
  creationTimestamp: '2024-08-16T15:08:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedum-6qllf}
  annotations: {hypershift.openshift.io/nodePool: clusters/sedum-extra}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: sedum-6qllf, uid: 959b0b31-90a5-4bb2-8a18-fef8bcb63aa6}
spec:
  clusterName: sedum-6qllf
  replicas: 2
  template:
    spec: {clusterName: sedum-6qllf, version: 4.16.6}
status:
  replicas: 2
  readyReplicas: 0
  availableReplicas: 0
  updatedReplicas: 2
  unavailableReplicas: 2
  phase: ScalingUp
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 0 available', lastTransitionTime: '2024-08-16T15:08:00Z'}
  - {type: Available, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 0 available', lastTransitionTime: '2024-08-16T15:08:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: sedum-extra-jtjbk
  namespace: clusters-sedum
  uid: 52369b42-0216-4a86-8c85-df8fc608cec7
  creationTimestamp: '2024-08-16T15:08:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedum-6qllf, cluster.x-k8s.io/deployment-name: sedum-extra}
  annotations: {hypershift.openshift.io/nodePool: clusters/sedum-extra}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: sedum-extra, uid: afd4cc81-bbc1-4d45-9f38-e0854bb3a9ab, controller: true}
spec: {clusterName: sedum-6qllf, replicas: 2}
status:
  replicas: 2
  readyReplicas: 0
  availableReplicas: 0
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 2 replicas (actual 0), lastTransitionTime: '2024-08-16T15:08:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 2 replicas (actual 0), lastTransitionTime: '2024-08-16T15:08:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: sedum-extra-jtjbk-lj7t2
  namespace: clusters-sedum
  uid: 84a2c9aa-cc88-4179-8d78-996ab3c91acb
  creationTimestamp: '2024-08-16T15:08:30Z'
  labels: {cluster.x-k8s.io/cluster-name: sedum-6qllf, cluster.x-k8s.io/deployment-name: sedum-extra}
  annotations: {hypershift.openshift.io/nodePool: clusters/sedum-extra}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: sedum-extra-jtjbk, uid: 52369b42-0216-4a86-8c85-df8fc608cec7, controller: true}
spec:
  clusterName: sedum-6qllf
  version: 4.16.6
  providerID: aws:///eu-west-1a/i-006798135b0de6066
  bootstrap: {dataSecretName: sedum-extra-jtjbk-lj7t2}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: sedum-extra-jtjbk-lj7t2, namespace: clusters-sedum}
status:
  phase: Provisioned
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-08-16T15:11:30Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-08-16T15:11:30Z'}
  - {type: NodeHealthy, status: 'False', severity: Warning, reason: NodeProvisioning, lastTransitionTime: '2024-08-16T15:11:30Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2024-08-16T15:08:30Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: sedum-extra-jtjbk-lj7t2
  namespace: clusters-sedum
  uid: ffd90c96-fb19-4d8c-bee5-f9659f293aa6
  creationTimestamp: '2024-08-16T15:08:30Z'
  labels: {cluster.x-k8s.io/cluster-name: sedum-6qllf}
  annotations: {hypershift.openshift.io/nodePool: clusters/sedum-extra}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: sedum-extra-jtjbk-lj7t2, uid: 84a2c9aa-cc88-4179-8d78-996ab3c91acb, controller: true}
spec: {instanceType: m4.large, providerID: 'aws:///eu-west-1a/i-006798135b0de6066'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-08-16T15:11:30Z'}
  instanceState: running
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: sedum-extra-jtjbk-k8kck
  namespace: clusters-sedum
  uid: 49b67205-da18-4342-bef7-8101c6684dd4
  creationTimestamp: '2024-08-16T15:08:30Z'
  labels: {cluster.x-k8s.io/cluster-name: sedum-6qllf, cluster.x-k8s.io/deployment-name: sedum-extra}
  annotations: {hypershift.openshift.io/nodePool: clusters/sedum-extra}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: sedum-extra-jtjbk, uid: 52369b42-0216-4a86-8c85-df8fc608cec7, controller: true}
spec:
  clusterName: sedum-6qllf
  version: 4.16.6
  providerID: aws:///eu-west-1a/i-0745be2dbe799a3e4
  bootstrap: {dataSecretName: sedum-extra-jtjbk-k8kck}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: sedum-extra-jtjbk-k8kck, namespace: clusters-sedum}
status:
  phase: Provisioned
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-08-16T15:11:30Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-08-16T15:11:30Z'}
  - {type: NodeHealthy, status: 'False', severity: Warning, reason: NodeProvisioning, lastTransitionTime: '2024-08-16T15:11:30Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2024-08-16T15:08:30Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: sedum-extra-jtjbk-k8kck
  namespace: clusters-sedum
  uid: 6fda5ca2-009a-4514-8d72-c959dae3c4af
  creationTimestamp: '2024-08-16T15:08:30Z'
  labels: {cluster.x-k8s.io/cluster-name: sedum-6qllf}
  annotations: {hypershift.openshift.io/nodePool: clusters/sedum-extra}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: sedum-extra-jtjbk-k8kck, uid: 49b67205-da18-4342-bef7-8101c6684dd4, controller: true}
spec: {instanceType: m4.large, providerID: 'aws:///eu-west-1a/i-0745be2dbe799a3e4'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-08-16T15:11:30Z'}
  instanceState: running
