apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: betony
  namespace: clusters
  uid: b6b04e49-fc2d-4abe-b445-daf955754ee7
  creationTimestamp: '2025-12-14T08:00:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: betony-95zcz
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.19.21-x86_64'}
  platform: {type: AWS}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: betony-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.19.21-x86_64', version: 4.19.21}
    history:
    - {state: Completed, version: 4.19.21, image: 'quay.io/openshift-release-dev/ocp-release:4.19.21-x86_64', startedTime: '2025-12-14T08:00:00Z', completionTime: '2025-12-14T08:18:00Z', verified: false}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2025-12-14T08:05:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2025-12-14T08:05:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2025-12-14T08:05:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2025-12-14T08:05:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2025-12-14T08:01:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2025-12-14T08:00:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2025-12-14T08:00:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2025-12-14T08:00:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2025-12-14T08:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2025-12-14T08:00:00Z'}
  - {type: ClusterVersionAvailable, status: 'True', reason: FromClusterVersion, message: Done applying 4.19.21, lastTransitionTime: '2025-12-14T08:18:00Z'}
  - {type: ClusterVersionSucceeding, status: 'True', reason: FromClusterVersion, lastTransitionTime: '2025-12-14T08:18:00Z'}
  - {type: ClusterVersionUpgradeable, status: 'False', reason: AdminAckRequired, message: Kubernetes 1.33 and therefore OpenShift 4.20 remove several APIs that require admin consideration., lastTransitionTime: '2025-12-24T08:00:00Z'}
  - {type: ClusterVersionRetrievedUpdates, status: 'False', reason: NoChannel, message: The update channel has not been configured., lastTransitionTime: '2025-12-14T08:06:00Z'}
  - {type: ValidAWSKMSConfig, status: Unknown, reason: StatusUnknown, message: AWS KMS is not configured, lastTransitionTime: '2025-12-14T08:00:00Z'}
  - {type: AWSEndpointAvailable, status: Unknown, reason: StatusUnknown, lastTransitionTime: '2025-12-14T08:00:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-betony
  uid: 4ea09995-8ac5-464a-ba07-67ec15a0a354
  creationTimestamp: '2025-12-14T08:00:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
status: {phase: Active}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: betony-95zcz
  namespace: clusters-betony
  uid: f4a55f41-9e44-4205-b33a-894683a70f30
  creationTimestamp: '2025-12-14T08:00:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/betony}
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneRef: {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: betony, namespace: clusters-betony}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-12-14T08:05:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-12-14T08:05:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-12-14T08:05:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: betony
  namespace: clusters-betony
  uid: 8e71c4c8-449c-418b-b5e9-472c6ec98726
  creationTimestamp: '2025-12-14T08:00:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/betony}
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: betony-95zcz, uid: f4a55f41-9e44-4205-b33a-894683a70f30, controller: true}
spec:
  infraID: betony-95zcz
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.19.21-x86_64
  platform: {type: AWS}
status:
  ready: true
  initialized: true
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2025-12-14T08:05:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2025-12-14T08:05:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2025-12-14T08:05:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2025-12-14T08:05:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2025-12-14T08:01:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2025-12-14T08:00:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: betony-workers
  namespace: clusters
  uid: 7e87ade9-5718-49b0-b407-d8a1b3014a2c
  creationTimestamp: '2025-12-14T08:00:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: betony, uid: b6b04e49-fc2d-4abe-b445-daf955754ee7}
spec:
  clusterName: betony
  replicas: 2
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.19.21-x86_64'}
  platform: {type: AWS}
  management: {upgradeType: Replace, autoRepair: false}
status:
  replicas: 2
  version: 4.19.21
  conditions:
  - {type: AutoscalingEnabled, status: 'False', reason: AsExpected, lastTransitionTime: '2025-12-14T08:00:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, lastTransitionTime: '2025-12-14T08:00:00Z'}
  - {type: Ready, status: 'True', reason: AsExpected, lastTransitionTime: '2025-12-14T08:12:00Z'}
  - {type: AllMachinesReady, status: 'True', reason: AsExpected, lastTransitionTime: '2025-12-14T08:12:00Z'}
  - {type: AllNodesHealthy, status: 'True', reason: AsExpected, lastTransitionTime: '2025-12-14T08:12:00Z'}
  - {type: ReachedIgnitionEndpoint, status: 'True', reason: AsExpected, lastTransitionTime: '2025-12-14T08:12:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: betony-workers
  namespace: clusters-betony
  uid: 6bca1e72-562b-483b-a83e-bf275e2dabca
  creationTimestamp: '2025-12-14T08:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: betony-95zcz}
  annotations: {hypershift.openshift.io/nodePool: clusters/betony-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: betony-95zcz, uid: f4a55f41-9e44-4205-b33a-894683a70f30}
spec:
  clusterName: betony-95zcz
  replicas: 2
  template:
    spec: {clusterName: betony-95zcz, version: 4.19.21}
status:
  replicas: 2
  readyReplicas: 2
  availableReplicas: 2
  updatedReplicas: 2
  unavailableReplicas: 0
  phase: Running
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-12-14T08:12:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-12-14T08:12:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: betony-workers-blxct
  namespace: clusters-betony
  uid: 27c8c4bb-fdf5-4a51-b8e1-58e13a0281e9
  creationTimestamp: '2025-12-14T08:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: betony-95zcz, cluster.x-k8s.io/deployment-name: betony-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/betony-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: betony-workers, uid: 6bca1e72-562b-483b-a83e-bf275e2dabca, controller: true}
spec: {clusterName: betony-95zcz, replicas: 2}
status:
  replicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-12-14T08:12:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2025-12-14T08:12:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: betony-workers-blxct-p84ts
  namespace: clusters-betony
  uid: 16c398a7-5213-47fd-82b3-494e596c7f06
  creationTimestamp: '2025-12-15T08:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: betony-95zcz, cluster.x-k8s.io/deployment-name: betony-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/betony-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: betony-workers-blxct, uid: 27c8c4bb-fdf5-4a51-b8e1-58e13a0281e9, controller: true}
spec:
  clusterName: betony-95zcz
  version: 4.19.21
  providerID: aws:///eu-west-1a/i-0da0e7a668b7e528b
  bootstrap: {dataSecretName: betony-workers-blxct-p84ts}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: betony-workers-blxct-p84ts, namespace: clusters-betony}
status:
  phase: Running
  nodeRef: {kind: Node, name: betony-workers-blxct-p84ts}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-12-15T08:03:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-12-15T08:03:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-12-15T08:03:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-12-15T08:00:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: betony-workers-blxct-p84ts
  namespace: clusters-betony
  uid: 5e188c86-3f27-4deb-a194-44e66f86fa33
  creationTimestamp: '2025-12-15T08:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: betony-95zcz}
  annotations: {hypershift.openshift.io/nodePool: clusters/betony-workers}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: betony-workers-blxct-p84ts, uid: 16c398a7-5213-47fd-82b3-494e596c7f06, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-0da0e7a668b7e528b'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-12-15T08:03:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: betony-workers-blxct-cdmfl
  namespace: clusters-betony
  uid: 6eef95e3-3741-40f0-8763-5fac8ee2e469
  creationTimestamp: '2026-03-04T08:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: betony-95zcz, cluster.x-k8s.io/deployment-name: betony-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/betony-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: betony-workers-blxct, uid: 27c8c4bb-fdf5-4a51-b8e1-58e13a0281e9, controller: true}
spec:
  clusterName: betony-95zcz
  version: 4.19.21
  providerID: aws:///eu-west-1a/i-07b3d11ce7caaa171
  bootstrap: {dataSecretName: betony-workers-blxct-cdmfl}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: betony-workers-blxct-cdmfl, namespace: clusters-betony}
status:
  phase: Running
  nodeRef: {kind: Node, name: betony-workers-blxct-cdmfl}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-03-04T08:03:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2026-03-04T08:03:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2026-03-04T08:03:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2026-03-04T08:00:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: betony-workers-blxct-cdmfl
  namespace: clusters-betony
  uid: 869d9d21-76aa-4d1e-8d9b-d58f6e583800
  creationTimestamp: '2026-03-04T08:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: betony-95zcz}
  annotations: {hypershift.openshift.io/nodePool: clusters/betony-workers}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: betony-workers-blxct-cdmfl, uid: 6eef95e3-3741-40f0-8763-5fac8ee2e469, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-07b3d11ce7caaa171'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-03-04T08:03:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ignition-server, namespace: clusters-betony, uid: a6e33ae3-e38a-43a4-a261-51198609c92f, creationTimestamp: '2026-03-04T08:00:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ignition-server}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2026-03-04T08:00:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: ignition-server-wccp4s28p5-7hc6z
  namespace: clusters-betony
  uid: 67e472d6-e6f9-4115-9ab4-290fd302c3d4
  creationTimestamp: '2026-03-04T08:00:00Z'
  labels: {app: ignition-server, pod-template-hash: wccp4s28p5}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: ignition-server-wccp4s28p5, uid: 980e1836-942b-4619-90f2-395ef9552167, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: ignition-server, image: 'registry.example/clusters-betony/ignition-server:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-04T08:00:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-03-04T08:00:24Z'}
  containerStatuses:
  - name: ignition-server
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-03-04T08:00:12Z'}
