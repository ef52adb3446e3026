apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: yarrow
  namespace: clusters
  uid: abff6410-58a1-45d3-a736-324cad573434
  creationTimestamp: '2025-07-20T10:12:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
spec:
  infraID: yarrow-dnnpv
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.18.19-x86_64'}
  platform: {type: KubeVirt}
  controllerAvailabilityPolicy: SingleReplica
  pullSecret: {name: yarrow-pull-secret}
status:
  version:
    desired: {image: 'quay.io/openshift-release-dev/ocp-release:4.18.19-x86_64', version: 4.18.19}
    history:
    - {state: Completed, version: 4.18.19, image: 'quay.io/openshift-release-dev/ocp-release:4.18.19-x86_64', startedTime: '2025-07-20T10:12:00Z', completionTime: '2025-07-20T10:30:00Z', verified: false}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2025-07-20T10:17:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2025-07-20T10:17:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2025-07-20T10:17:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2025-07-20T10:17:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2025-07-20T10:13:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2025-07-20T10:12:00Z'}
  - {type: ValidConfiguration, status: 'True', reason: AsExpected, message: Configuration passes validation, lastTransitionTime: '2025-07-20T10:12:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, message: Release image is valid, lastTransitionTime: '2025-07-20T10:12:00Z'}
  - {type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2025-07-20T10:12:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, message: HostedCluster is at expected version, lastTransitionTime: '2025-07-20T10:12:00Z'}
  - {type: ClusterVersionAvailable, status: 'True', reason: FromClusterVersion, message: Done applying 4.18.19, lastTransitionTime: '2025-07-20T10:30:00Z'}
  - {type: ClusterVersionSucceeding, status: 'True', reason: FromClusterVersion, lastTransitionTime: '2025-07-20T10:30:00Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-yarrow
  uid: c791275b-4466-4b67-8ec5-a32c478bea9b
  creationTimestamp: '2025-07-20T10:12:00Z'
  labels: {hypershift.openshift.io/hosted-control-plane: 'true'}
status: {phase: Active}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: yarrow-dnnpv
  namespace: clusters-yarrow
  uid: 1a022f51-5a21-4473-a8e6-9d2e09a41c3f
  creationTimestamp: '2025-07-20T10:12:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/yarrow}
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneRef: {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: yarrow, namespace: clusters-yarrow}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-07-20T10:17:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-07-20T10:17:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-07-20T10:17:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: yarrow
  namespace: clusters-yarrow
  uid: 2fcdb893-2ca0-429e-8e58-c1aa4868de55
  creationTimestamp: '2025-07-20T10:12:00Z'
  annotations: {hypershift.openshift.io/cluster: clusters/yarrow}
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: yarrow-dnnpv, uid: 1a022f51-5a21-4473-a8e6-9d2e09a41c3f, controller: true}
spec:
  infraID: yarrow-dnnpv
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.19-x86_64
  platform: {type: KubeVirt}
status:
  ready: true
  initialized: true
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: The hosted control plane is available, lastTransitionTime: '2025-07-20T10:17:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: The hosted cluster is not degraded, lastTransitionTime: '2025-07-20T10:17:00Z'}
  - {type: EtcdAvailable, status: 'True', reason: QuorumAvailable, lastTransitionTime: '2025-07-20T10:17:00Z'}
  - {type: KubeAPIServerAvailable, status: 'True', reason: AsExpected, message: Kube APIServer deployment is available, lastTransitionTime: '2025-07-20T10:17:00Z'}
  - {type: InfrastructureReady, status: 'True', reason: AsExpected, message: All is well, lastTransitionTime: '2025-07-20T10:13:00Z'}
  - {type: ExternalDNSReachable, status: Unknown, reason: StatusUnknown, message: External DNS is not configured, lastTransitionTime: '2025-07-20T10:12:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: yarrow-workers
  namespace: clusters
  uid: 716181f8-fef0-42ac-96b4-fb1349deb1df
  creationTimestamp: '2025-07-20T10:12:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: yarrow, uid: abff6410-58a1-45d3-a736-324cad573434}
spec:
  clusterName: yarrow
  replicas: 1
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.18.19-x86_64'}
  platform: {type: KubeVirt}
  management: {upgradeType: Replace, autoRepair: false}
status:
  replicas: 1
  version: 4.18.19
  conditions:
  - {type: AutoscalingEnabled, status: 'False', reason: AsExpected, lastTransitionTime: '2025-07-20T10:12:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, lastTransitionTime: '2025-07-20T10:12:00Z'}
  - {type: Ready, status: 'True', reason: AsExpected, lastTransitionTime: '2025-07-20T10:24:00Z'}
  - {type: AllMachinesReady, status: 'True', reason: AsExpected, lastTransitionTime: '2025-07-20T10:24:00Z'}
  - {type: AllNodesHealthy, status: 'True', reason: AsExpected, lastTransitionTime: '2025-07-20T10:24:00Z'}
  - {type: ReachedIgnitionEndpoint, status: 'True', reason: AsExpected, lastTransitionTime: '2025-07-20T10:24:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: yarrow-workers
  namespace: clusters-yarrow
  uid: 13f5431a-6653-4db7-83e5-6d81871895b7
  creationTimestamp: '2025-07-20T10:12:00Z'
  labels: {cluster.x-k8s.io/cluster-name: yarrow-dnnpv}
  annotations: {hypershift.openshift.io/nodePool: clusters/yarrow-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: yarrow-dnnpv, uid: 1a022f51-5a21-4473-a8e6-9d2e09a41c3f}
spec:
  clusterName: yarrow-dnnpv
  replicas: 1
  template:
    spec: {clusterName: yarrow-dnnpv, version: 4.18.19}
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  unavailableReplicas: 0
  phase: Running
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-07-20T10:24:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-07-20T10:24:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: yarrow-workers-x44hz
  namespace: clusters-yarrow
  uid: 17d76543-ed2a-4f44-b85c-a05c2b418773
  creationTimestamp: '2025-07-20T10:12:00Z'
  labels: {cluster.x-k8s.io/cluster-name: yarrow-dnnpv, cluster.x-k8s.io/deployment-name: yarrow-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/yarrow-workers}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: yarrow-workers, uid: 13f5431a-6653-4db7-83e5-6d81871895b7, controller: true}
spec: {clusterName: yarrow-dnnpv, replicas: 1}
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-07-20T10:24:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2025-07-20T10:24:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: yarrow-workers-x44hz-5rq69
  namespace: clusters-yarrow
  uid: a0e654e2-1d05-47fb-9a74-01de583ac807
  creationTimestamp: '2025-07-20T10:18:00Z'
  labels: {cluster.x-k8s.io/cluster-name: yarrow-dnnpv, cluster.x-k8s.io/deployment-name: yarrow-workers}
  annotations: {hypershift.openshift.io/nodePool: clusters/yarrow-workers}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: yarrow-workers-x44hz, uid: 17d76543-ed2a-4f44-b85c-a05c2b418773, controller: true}
spec:
  clusterName: yarrow-dnnpv
  version: 4.18.19
  providerID: kubevirt://ad8c70e1-fbb4-45ac-b17c-b978219389ac
  bootstrap: {dataSecretName: yarrow-workers-x44hz-5rq69}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachine, name: yarrow-workers-x44hz-5rq69, namespace: clusters-yarrow}
status:
  phase: Running
  nodeRef: {kind: Node, name: yarrow-workers-x44hz-5rq69}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-07-20T10:21:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-07-20T10:21:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-07-20T10:21:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-07-20T10:18:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: KubevirtMachine
metadata:
  name: yarrow-workers-x44hz-5rq69
  namespace: clusters-yarrow
  uid: 46152728-e80b-457e-bc50-ce86e932bf30
  creationTimestamp: '2025-07-20T10:18:00Z'
  labels: {cluster.x-k8s.io/cluster-name: yarrow-dnnpv}
  annotations: {hypershift.openshift.io/nodePool: clusters/yarrow-workers}
  finalizers: [kubevirtmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: yarrow-workers-x44hz-5rq69, uid: a0e654e2-1d05-47fb-9a74-01de583ac807, controller: true}
spec: {providerID: 'kubevirt://ad8c70e1-fbb4-45ac-b17c-b978219389ac'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-07-20T10:21:00Z'}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: yarrow-large
  namespace: clusters
  uid: befa0271-956f-4288-ab8b-9e3829439b96
  creationTimestamp: '2025-08-14T10:07:00Z'
  finalizers: [hypershift.openshift.io/finalizer]
  ownerReferences:
  - {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: yarrow, uid: abff6410-58a1-45d3-a736-324cad573434}
spec:
  clusterName: yarrow
  replicas: 1
  release: {image: 'quay.io/openshift-release-dev/ocp-release:4.18.19-x86_64'}
  platform: {type: KubeVirt}
  management: {upgradeType: Replace, autoRepair: false}
status:
  replicas: 0
  conditions:
  - {type: AutoscalingEnabled, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-14T10:07:00Z'}
  - {type: ValidReleaseImage, status: 'True', reason: AsExpected, lastTransitionTime: '2025-08-14T10:07:00Z'}
  - {type: Ready, status: 'False', reason: WaitingForAvailableMachines, message: 'Minimum availability requires 1 replicas, current 0 available', lastTransitionTime: '2025-08-14T10:07:00Z'}
  - {type: AllMachinesReady, status: 'False', reason: DVNotReady, message: '1 of 1 machines are not ready

      Machine yarrow-large-vgnhv-cvsrt: DVNotReady

      ', lastTransitionTime: '2025-08-14T10:07:42Z'}
  - {type: ReachedIgnitionEndpoint, status: 'False', reason: ignitionNotReached, lastTransitionTime: '2025-08-14T10:07:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: yarrow-large
  namespace: clusters-yarrow
  uid: 5269bea1-67a4-41b4-8ef0-fee7567b736f
  creationTimestamp: '2025-08-14T10:07:00Z'
  labels: {cluster.x-k8s.io/cluster-name: yarrow-dnnpv}
  annotations: {hypershift.openshift.io/nodePool: clusters/yarrow-large}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: yarrow-dnnpv, uid: 1a022f51-5a21-4473-a8e6-9d2e09a41c3f}
spec:
  clusterName: yarrow-dnnpv
  replicas: 1
  template:
    spec: {clusterName: yarrow-dnnpv, version: 4.18.19}
status:
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  updatedReplicas: 1
  unavailableReplicas: 1
  phase: ScalingUp
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 1 replicas, current 0 available', lastTransitionTime: '2025-08-14T10:07:00Z'}
  - {type: Available, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 1 replicas, current 0 available', lastTransitionTime: '2025-08-14T10:07:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: yarrow-large-vgnhv
  namespace: clusters-yarrow
  uid: e617bc40-4bb4-412e-915f-96ffbe176441
  creationTimestamp: '2025-08-14T10:07:00Z'
  labels: {cluster.x-k8s.io/cluster-name: yarrow-dnnpv, cluster.x-k8s.io/deployment-name: yarrow-large}
  annotations: {hypershift.openshift.io/nodePool: clusters/yarrow-large}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: yarrow-large, uid: 5269bea1-67a4-41b4-8ef0-fee7567b736f, controller: true}
spec: {clusterName: yarrow-dnnpv, replicas: 1}
status:
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 1 replicas (actual 0), lastTransitionTime: '2025-08-14T10:07:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 1 replicas (actual 0), lastTransitionTime: '2025-08-14T10:07:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: yarrow-large-vgnhv-cvsrt
  namespace: clusters-yarrow
  uid: 70ed635d-c5a6-4260-b124-a8879fe2238f
  creationTimestamp: '2025-08-14T10:07:30Z'
  labels: {cluster.x-k8s.io/cluster-name: yarrow-dnnpv, cluster.x-k8s.io/deployment-name: yarrow-large}
  annotations: {hypershift.openshift.io/nodePool: clusters/yarrow-large}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: yarrow-large-vgnhv, uid: e617bc40-4bb4-412e-915f-96ffbe176441, controller: true}
spec:
  clusterName: yarrow-dnnpv
  version: 4.18.19
  bootstrap: {dataSecretName: yarrow-large-vgnhv-cvsrt}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachine, name: yarrow-large-vgnhv-cvsrt, namespace: clusters-yarrow}
status:
  phase: Provisioning
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: DVNotReady, message: 1 of 2 completed, lastTransitionTime: '2025-08-14T10:07:42Z'}
  - {type: InfrastructureReady, status: 'False', severity: Info, reason: DVNotReady, message: 'DataVolume is not ready: phase ImportInProgress', lastTransitionTime: '2025-08-14T10:07:42Z'}
  - {type: NodeHealthy, status: 'False', severity: Info, reason: WaitingForNodeRef, lastTransitionTime: '2025-08-14T10:07:30Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-08-14T10:07:30Z'}
  bootstrapReady: true
  infrastructureReady: false
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: KubevirtMachine
metadata:
  name: yarrow-large-vgnhv-cvsrt
  namespace: clusters-yarrow
  uid: 29cb776e-c67d-4bf3-8b5e-d191f4270177
  creationTimestamp: '2025-08-14T10:07:30Z'
  labels: {cluster.x-k8s.io/cluster-name: yarrow-dnnpv}
  annotations: {hypershift.openshift.io/nodePool: clusters/yarrow-large}
  finalizers: [kubevirtmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: yarrow-large-vgnhv-cvsrt, uid: 70ed635d-c5a6-4260-b124-a8879fe2238f, controller: true}
spec: {}
status:
  ready: false
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: DVNotReady, message: 'DataVolume is not ready: phase ImportInProgress', lastTransitionTime: '2025-08-14T10:07:42Z'}
  - {type: VMProvisioned, status: 'False', severity: Info, reason: DVNotReady, message: 'DataVolume is not ready: phase ImportInProgress', lastTransitionTime: '2025-08-14T10:07:42Z'}
---
apiVersion: kubevirt.io/v1
kind: VirtualMachine
metadata: {name: yarrow-large-vgnhv-cvsrt, namespace: clusters-yarrow, uid: 58f3d691-9507-479d-8339-e03c4465c4a9, creationTimestamp: '2025-08-14T10:07:42Z'}
spec: {runStrategy: Always}
status:
  printableStatus: Provisioning
  conditions:
  - {type: Ready, status: 'False', reason: VMINotExists, message: VMI does not exist, lastTransitionTime: '2025-08-14T10:07:42Z'}
---
apiVersion: cdi.kubevirt.io/v1beta1
kind: DataVolume
metadata:
  name: yarrow-large-vgnhv-cvsrt-rhcos
  namespace: clusters-yarrow
  uid: 92972eb2-e7ff-46cd-b90f-c795164e4bb3
  creationTimestamp: '2025-08-14T10:07:42Z'
  ownerReferences:
  - {apiVersion: kubevirt.io/v1, kind: VirtualMachine, name: yarrow-large-vgnhv-cvsrt, uid: 58f3d691-9507-479d-8339-e03c4465c4a9, controller: true}
spec: {}
status:
  phase: ImportInProgress
  progress: 71.40%
  conditions:
  - {type: Bound, status: 'False', reason: Pending, message: target PVC Pending, lastTransitionTime: '2025-08-14T10:07:42Z'}
  - {type: Ready, status: 'False', reason: TransferRunning, lastTransitionTime: '2025-08-14T10:07:42Z'}
  - {type: Running, status: 'True', reason: Pod is running, lastTransitionTime: '2025-08-14T10:08:24Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: yarrow-large-vgnhv-cvsrt-rhcos
  namespace: clusters-yarrow
  uid: 3b6fc6be-2956-4bdd-8681-3a60669a7678
  creationTimestamp: '2025-08-14T10:07:42Z'
  ownerReferences:
  - {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, name: yarrow-large-vgnhv-cvsrt-rhcos, uid: 92972eb2-e7ff-46cd-b90f-c795164e4bb3, controller: true}
spec:
  storageClassName: block
  resources:
    requests: {storage: 32Gi}
status: {phase: Pending}
