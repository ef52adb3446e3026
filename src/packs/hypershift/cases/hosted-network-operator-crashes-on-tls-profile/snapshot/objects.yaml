apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: lovage
  namespace: clusters
  uid: 9068033b-f161-4f66-bfd9-1c195816c232
  creationTimestamp: '2026-06-23T23:00:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: lovage-rmf5j
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.22.0-x86_64'}
  platform: {type: AWS}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: lovage-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.22.0-x86_64', version: 4.22.0}
    history:
    - {state: Partial, version: 4.22.0, image: 'quay.io/openshift-release-dev/ocp-release:4.22.0-x86_64', startedTime: '2026-06-23T23:00:00Z', verified: false}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2026-06-23T23:05:00Z'}
  - {type: Degraded, status: 'True', reason: UnavailableReplicas, message: cluster-network-operator deployment has 1 unavailable replicas, lastTransitionTime: '2026-06-23T23:06:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2026-06-23T23:05:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2026-06-23T23:05:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2026-06-23T23:01:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2026-06-23T23:00:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2026-06-23T23:00:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2026-06-23T23:00:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2026-06-23T23:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2026-06-23T23:00:00Z'}
  - {type: ClusterVersionAvailable, status: 'False', reason: FromClusterVersion, lastTransitionTime: '2026-06-23T23:06:00Z'}
  - {type: ClusterVersionProgressing, status: 'True', reason: ClusterOperatorsNotAvailable, message: 'Unable to apply 4.22.0: some cluster operators are not available', lastTransitionTime: '2026-06-23T23:06:00Z'}
  - {type: ClusterVersionSucceeding, status: 'False', reason: ClusterOperatorsNotAvailable, message: 'Cluster operators console, dns, image-registry, ingress, monitoring, network, service-ca, storage are not available', lastTransitionTime: '2026-06-23T23:14:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-lovage
  uid: 18ee0630-47e3-4caf-aa8a-c5239795ccb7
  creationTimestamp: '2026-06-23T23:00:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
status: {phase: Active}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: lovage-rmf5j
  namespace: clusters-lovage
  uid: 264c31f5-f64f-4d02-a42c-3a0dcae122a5
  creationTimestamp: '2026-06-23T23:00:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/lovage}
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneRef: {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: lovage, namespace: clusters-lovage}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-06-23T23:05:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2026-06-23T23:05:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2026-06-23T23:05:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: lovage
  namespace: clusters-lovage
  uid: 2ceb7a61-a958-4b84-9e6c-a2ff23598439
  creationTimestamp: '2026-06-23T23:00:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/lovage}
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: lovage-rmf5j, uid: 264c31f5-f64f-4d02-a42c-3a0dcae122a5, controller: true}
spec:
  infraID: lovage-rmf5j
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.22.0-x86_64
  platform: {type: AWS}
status:
  ready: true
  initialized: true
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2026-06-23T23:05:00Z'}
  - {type: Degraded, status: 'True', reason: UnavailableReplicas, message: cluster-network-operator deployment has 1 unavailable replicas, lastTransitionTime: '2026-06-23T23:06:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2026-06-23T23:05:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2026-06-23T23:05:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2026-06-23T23:01:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2026-06-23T23:00:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: lovage-workers
  namespace: clusters
  uid: 25b4ef26-75b2-4979-b103-37a8bf788968
  creationTimestamp: '2026-06-23T23:00:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: lovage, uid: 9068033b-f161-4f66-bfd9-1c195816c232}
spec:
  clusterName: lovage
  replicas: 2
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.22.0-x86_64'}
  platform: {type: AWS}
  management: {upgradeType: Replace, autoRepair: false}
status:
  replicas: 0
  conditions:
  - {type: AutoscalingEnabled, status: 'False', reason: AsExpected, lastTransitionTime: '2026-06-23T23:00:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, lastTransitionTime: '2026-06-23T23:00:00Z'}
  - {type: Ready, status: 'False', reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 0 available', lastTransitionTime: '2026-06-23T23:00:00Z'}
  - {type: AllMachinesReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2026-06-23T23:09:00Z'}
  - {type: AllNodesHealthy, status: 'False', reason: NodeConditionsFailed, message: '2 of 2 machines are not healthy

      Machine lovage-workers-zkwdj-zcgfs: NodeConditionsFailed

      Machine lovage-workers-zkwdj-v5hx9: NodeConditionsFailed

      ', lastTransitionTime: '2026-06-23T23:11:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: lovage-workers
  namespace: clusters-lovage
  uid: a3597e47-2323-4fca-a080-04cb4734bc19
  creationTimestamp: '2026-06-23T23:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: lovage-rmf5j}
  annotations: {hypershift.openshift.io/nodePool: clusters/lovage-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: lovage-rmf5j, uid: 264c31f5-f64f-4d02-a42c-3a0dcae122a5}
spec:
  clusterName: lovage-rmf5j
  replicas: 2
  template:
    spec: {clusterName: lovage-rmf5j, version: 4.22.0}
status:
  replicas: 2
  readyReplicas: 0
  availableReplicas: 0
  updatedReplicas: 2
  unavailableReplicas: 2
  phase: ScalingUp
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 0 available', lastTransitionTime: '2026-06-23T23:00:00Z'}
  - {type: Available, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 0 available', lastTransitionTime: '2026-06-23T23:00:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: lovage-workers-zkwdj
  namespace: clusters-lovage
  uid: 22ae1dc7-058d-4921-aca2-17707001d082
  creationTimestamp: '2026-06-23T23:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: lovage-rmf5j, cluster.x-k8s.io/deployment-name: lovage-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/lovage-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: lovage-workers, uid: a3597e47-2323-4fca-a080-04cb4734bc19, controller: true}
spec: {clusterName: lovage-rmf5j, replicas: 2}
status:
  replicas: 2
  readyReplicas: 0
  availableReplicas: 0
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 2 replicas (actual 0), lastTransitionTime: '2026-06-23T23:00:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 2 replicas (actual 0), lastTransitionTime: '2026-06-23T23:00:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: lovage-workers-zkwdj-zcgfs
  namespace: clusters-lovage
  uid: a22be3c1-dd30-41d3-ac80-964b64ee4a44
  creationTimestamp: '2026-06-23T23:06:00Z'
  labels: {cluster.x-k8s.io/cluster-name: lovage-rmf5j, cluster.x-k8s.io/deployment-name: lovage-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/lovage-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: lovage-workers-zkwdj, uid: 22ae1dc7-058d-4921-aca2-17707001d082, controller: true}
spec:
  clusterName: lovage-rmf5j
  version: 4.22.0
  providerID: aws:///eu-west-1a/i-0c2162ebe2d6c9f3b
  bootstrap: {dataSecretName: lovage-workers-zkwdj-zcgfs}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: lovage-workers-zkwdj-zcgfs, namespace: clusters-lovage}
status:
  phase: Running
  nodeRef: {kind: Node, name: lovage-workers-zkwdj-zcgfs}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-06-23T23:09:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2026-06-23T23:09:00Z'}
  - {type: NodeHealthy, status: 'False', severity: Warning, reason: NodeConditionsFailed, message: 'Node condition Ready is False. ', lastTransitionTime: '2026-06-23T23:11:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2026-06-23T23:06:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: lovage-workers-zkwdj-zcgfs
  namespace: clusters-lovage
  uid: 0103eeec-5598-45a7-8d89-297bafeb9938
  creationTimestamp: '2026-06-23T23:06:00Z'
  labels: {cluster.x-k8s.io/cluster-name: lovage-rmf5j}
  annotations: {hypershift.openshift.io/nodePool: clusters/lovage-workers}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: lovage-workers-zkwdj-zcgfs, uid: a22be3c1-dd30-41d3-ac80-964b64ee4a44, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-0c2162ebe2d6c9f3b'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-06-23T23:09:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: lovage-workers-zkwdj-v5hx9
  namespace: clusters-lovage
  uid: 8a5ba56e-3254-4a8a-83d3-eb0386bfb72c
  creationTimestamp: '2026-06-23T23:06:00Z'
  labels: {cluster.x-k8s.io/cluster-name: lovage-rmf5j, cluster.x-k8s.io/deployment-name: lovage-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/lovage-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: lovage-workers-zkwdj, uid: 22ae1dc7-058d-4921-aca2-17707001d082, controller: true}
spec:
  clusterName: lovage-rmf5j
  version: 4.22.0
  providerID: aws:///eu-west-1a/i-02421f0e778f21f6f
  bootstrap: {dataSecretName: lovage-workers-zkwdj-v5hx9}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: lovage-workers-zkwdj-v5hx9, namespace: clusters-lovage}
status:
  phase: Running
  nodeRef: {kind: Node, name: lovage-workers-zkwdj-v5hx9}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-06-23T23:09:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2026-06-23T23:09:00Z'}
  - {type: NodeHealthy, status: 'False', severity: Warning, reason: NodeConditionsFailed, message: 'Node condition Ready is False. ', lastTransitionTime: '2026-06-23T23:11:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2026-06-23T23:06:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: lovage-workers-zkwdj-v5hx9
  namespace: clusters-lovage
  uid: db98c7e4-fdcb-42e8-96d6-f4a636181a87
  creationTimestamp: '2026-06-23T23:06:00Z'
  labels: {cluster.x-k8s.io/cluster-name: lovage-rmf5j}
  annotations: {hypershift.openshift.io/nodePool: clusters/lovage-workers}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: lovage-workers-zkwdj-v5hx9, uid: 8a5ba56e-3254-4a8a-83d3-eb0386bfb72c, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-02421f0e778f21f6f'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-06-23T23:09:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cluster-network-operator
  namespace: clusters-lovage
  uid: fd689fea-f0eb-4962-bab6-b03ffe97b1e9
  creationTimestamp: '2026-06-23T23:05:00Z'
  generation: 1
  ownerReferences:
  - {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: lovage, uid: 2ceb7a61-a958-4b84-9e6c-a2ff23598439, controller: true}
spec:
  replicas: 1
  selector:
    matchLabels: {app: cluster-network-operator}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability., lastTransitionTime: '2026-06-23T23:05:00Z'}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: cluster-network-operator-x8x2nzbrvs
  namespace: clusters-lovage
  uid: 89f9a5b7-db9e-4db0-82de-50a8b8d7116b
  creationTimestamp: '2026-06-23T23:05:00Z'
  labels: {app: cluster-network-operator, pod-template-hash: x8x2nzbrvs}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: cluster-network-operator, uid: fd689fea-f0eb-4962-bab6-b03ffe97b1e9, controller: true}
spec: {replicas: 1}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: cluster-network-operator-x8x2nzbrvs-gpv4f
  namespace: clusters-lovage
  uid: 63bf0f3a-310b-48e1-9412-30e1b373b42e
  creationTimestamp: '2026-06-23T23:05:00Z'
  labels: {app: cluster-network-operator, pod-template-hash: x8x2nzbrvs}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: cluster-network-operator-x8x2nzbrvs, uid: 89f9a5b7-db9e-4db0-82de-50a8b8d7116b, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: cluster-network-operator, image: 'registry.example/clusters-lovage/cluster-network-operator:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-23T23:05:00Z'}
  - {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [cluster-network-operator]', lastTransitionTime: '2026-06-23T23:05:00Z'}
  containerStatuses:
  - name: cluster-network-operator
    ready: false
    restartCount: 14
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=cluster-network-operator pod=cluster-network-operator-x8x2nzbrvs-gpv4f_clusters-lovage(63bf0f3a-310b-48e1-9412-30e1b373b42e)}
    lastState:
      terminated: {exitCode: 255, reason: Error, startedAt: '2026-06-23T23:55:42Z', finishedAt: '2026-06-23T23:56:00Z'}
