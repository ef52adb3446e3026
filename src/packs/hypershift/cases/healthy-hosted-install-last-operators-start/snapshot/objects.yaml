apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: campion
  namespace: clusters
  uid: 6c17744f-c999-4485-8351-31d3aad08f57
  creationTimestamp: '2025-11-20T14:01:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: campion-jfg8w
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.19.17-x86_64'}
  platform: {type: AWS}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: campion-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.19.17-x86_64', version: 4.19.17}
    history:
    - {state: Partial, version: 4.19.17, image: 'quay.io/openshift-release-dev/ocp-release:4.19.17-x86_64', startedTime: '2025-11-20T14:01:00Z', verified: false}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2025-11-20T14:02:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2025-11-20T14:01:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2025-11-20T14:01:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2025-11-20T14:01:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2025-11-20T14:01:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2025-11-20T14:01:00Z'}
  - {type: ClusterVersionAvailable, status: 'False', reason: FromClusterVersion, lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: ClusterVersionProgressing, status: 'True', reason: ClusterOperatorsNotAvailable, message: 'Unable to apply 4.19.17: some cluster operators are not available', lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: ClusterVersionSucceeding, status: 'False', reason: ClusterOperatorsNotAvailable, message: 'Cluster operators console, ingress, monitoring are not available', lastTransitionTime: '2025-11-20T14:09:00Z'}
  - {type: ClusterVersionRetrievedUpdates, status: 'False', reason: NoChannel, message: The update channel has not been configured., lastTransitionTime: '2025-11-20T14:06:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-campion
  uid: bff41c8e-fae5-498b-aa61-fd8d590d7952
  creationTimestamp: '2025-11-20T14:01:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
status: {phase: Active}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: campion-jfg8w
  namespace: clusters-campion
  uid: 0ee8ed92-12c9-4eaf-a85a-6e4e82cdee26
  creationTimestamp: '2025-11-20T14:01:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/campion}
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneRef: {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: campion, namespace: clusters-campion}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-11-20T14:06:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: campion
  namespace: clusters-campion
  uid: c62d7c4e-b59e-404a-9103-3a2c56f4cb00
  creationTimestamp: '2025-11-20T14:01:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/campion}
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: campion-jfg8w, uid: 0ee8ed92-12c9-4eaf-a85a-6e4e82cdee26, controller: true}
spec:
  infraID: campion-jfg8w
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.19.17-x86_64
  platform: {type: AWS}
status:
  ready: true
  initialized: true
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2025-11-20T14:06:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2025-11-20T14:02:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2025-11-20T14:01:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: campion-workers
  namespace: clusters
  uid: 04420ef7-be69-4e05-a33f-372e7c44dfb2
  creationTimestamp: '2025-11-20T14:01:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: campion, uid: 6c17744f-c999-4485-8351-31d3aad08f57}
spec:
  clusterName: campion
  replicas: 2
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.19.17-x86_64'}
  platform: {type: AWS}
  management: {upgradeType: Replace, autoRepair: false}
status:
  replicas: 2
  version: 4.19.17
  conditions:
  - {type: AutoscalingEnabled, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-20T14:01:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, lastTransitionTime: '2025-11-20T14:01:00Z'}
  - {type: Ready, status: 'True', reason: AsExpected, lastTransitionTime: '2025-11-20T14:14:00Z'}
  - {type: AllMachinesReady, status: 'True', reason: AsExpected, lastTransitionTime: '2025-11-20T14:14:00Z'}
  - {type: AllNodesHealthy, status: 'True', reason: AsExpected, lastTransitionTime: '2025-11-20T14:14:00Z'}
  - {type: ReachedIgnitionEndpoint, status: 'True', reason: AsExpected, lastTransitionTime: '2025-11-20T14:14:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: campion-workers
  namespace: clusters-campion
  uid: 2a5ba35b-683c-40dd-aa72-56e46e9c027e
  creationTimestamp: '2025-11-20T14:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: campion-jfg8w}
  annotations: {hypershift.openshift.io/nodePool: clusters/campion-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: campion-jfg8w, uid: 0ee8ed92-12c9-4eaf-a85a-6e4e82cdee26}
spec:
  clusterName: campion-jfg8w
  replicas: 2
  template:
    spec: {clusterName: campion-jfg8w, version: 4.19.17}
status:
  replicas: 2
  readyReplicas: 2
  availableReplicas: 2
  updatedReplicas: 2
  unavailableReplicas: 0
  phase: Running
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-20T14:14:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-11-20T14:14:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: campion-workers-bs7g4
  namespace: clusters-campion
  uid: b6bcbede-30cb-469f-a0d5-87199789d0f1
  creationTimestamp: '2025-11-20T14:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: campion-jfg8w, cluster.x-k8s.io/deployment-name: campion-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/campion-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: campion-workers, uid: 2a5ba35b-683c-40dd-aa72-56e46e9c027e, controller: true}
spec: {clusterName: campion-jfg8w, replicas: 2}
status:
  replicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-20T14:14:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2025-11-20T14:14:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: campion-workers-bs7g4-hqqm7
  namespace: clusters-campion
  uid: e38ff887-cee6-4ec3-8254-c6e8a4d56e8f
  creationTimestamp: '2025-11-20T14:07:00Z'
  labels: {cluster.x-k8s.io/cluster-name: campion-jfg8w, cluster.x-k8s.io/deployment-name: campion-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/campion-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: campion-workers-bs7g4, uid: b6bcbede-30cb-469f-a0d5-87199789d0f1, controller: true}
spec:
  clusterName: campion-jfg8w
  version: 4.19.17
  providerID: aws:///eu-west-1a/i-00daea130d8f90153
  bootstrap: {dataSecretName: campion-workers-bs7g4-hqqm7}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: campion-workers-bs7g4-hqqm7, namespace: clusters-campion}
status:
  phase: Running
  nodeRef: {kind: Node, name: campion-workers-bs7g4-hqqm7}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-20T14:10:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-11-20T14:10:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-11-20T14:10:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-11-20T14:07:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: campion-workers-bs7g4-hqqm7
  namespace: clusters-campion
  uid: 63815156-8008-483f-bd56-6685ed5241bf
  creationTimestamp: '2025-11-20T14:07:00Z'
  labels: {cluster.x-k8s.io/cluster-name: campion-jfg8w}
  annotations: {hypershift.openshift.io/nodePool: clusters/campion-workers}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: campion-workers-bs7g4-hqqm7, uid: e38ff887-cee6-4ec3-8254-c6e8a4d56e8f, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-00daea130d8f90153'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-20T14:10:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: campion-workers-bs7g4-kczjf
  namespace: clusters-campion
  uid: cb09f4fd-8df4-4e21-95d9-c3016633229f
  creationTimestamp: '2025-11-20T14:07:00Z'
  labels: {cluster.x-k8s.io/cluster-name: campion-jfg8w, cluster.x-k8s.io/deployment-name: campion-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/campion-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: campion-workers-bs7g4, uid: b6bcbede-30cb-469f-a0d5-87199789d0f1, controller: true}
spec:
  clusterName: campion-jfg8w
  version: 4.19.17
  providerID: aws:///eu-west-1a/i-098f78264b43f80ec
  bootstrap: {dataSecretName: campion-workers-bs7g4-kczjf}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: campion-workers-bs7g4-kczjf, namespace: clusters-campion}
status:
  phase: Running
  nodeRef: {kind: Node, name: campion-workers-bs7g4-kczjf}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-20T14:10:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-11-20T14:10:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-11-20T14:10:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-11-20T14:07:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: campion-workers-bs7g4-kczjf
  namespace: clusters-campion
  uid: 4fa823f7-2c59-49cd-ba9c-e562737916b3
  creationTimestamp: '2025-11-20T14:07:00Z'
  labels: {cluster.x-k8s.io/cluster-name: campion-jfg8w}
  annotations: {hypershift.openshift.io/nodePool: clusters/campion-workers}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: campion-workers-bs7g4-kczjf, uid: cb09f4fd-8df4-4e21-95d9-c3016633229f, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-098f78264b43f80ec'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-20T14:10:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-campion, uid: ffc4f460-4f53-4764-9302-187e2d2a1d29, creationTimestamp: '2025-11-20T14:01:30Z', generation: 1}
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-11-20T14:01:54Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: control-plane-operator-cxw4krmxmt-p2zbn
  namespace: clusters-campion
  uid: 9192fc2d-9365-40f0-b40b-23f6fe244283
  creationTimestamp: '2025-11-20T14:01:30Z'
  labels: {app: control-plane-operator, pod-template-hash: cxw4krmxmt}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: control-plane-operator-cxw4krmxmt, uid: 577cd3dd-d5b7-4ff5-8759-e8ac84cc4fce, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: control-plane-operator, image: 'registry.example/clusters-campion/control-plane-operator:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-11-20T14:01:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-20T14:01:54Z'}
  containerStatuses:
  - name: control-plane-operator
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-11-20T14:01:42Z'}
