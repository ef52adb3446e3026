apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 2
  name: hazel
  namespace: team-h
  uid: c0043f6e-fbe6-4534-81f8-cc796d7e557c
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20005}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: hazel-cp}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: hazel}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:52Z', message: "* WorkersAvailable:\n  * MachineDeployment hazel-md-0: 1 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas\
      \ is 3)", observedGeneration: 2, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:50Z', message: '', observedGeneration: 2, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:36:49Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:37:53Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T15:38:52Z', message: '* MachineDeployment hazel-md-0: 1 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)', observedGeneration: 2,
    reason: NotAvailable, status: 'False', type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: 'Machines hazel-md-0-kgwlx-4tdgd, hazel-md-0-kgwlx-czdwq are not healthy (not to be remediated)', observedGeneration: 2, reason: NotRemediating,
    status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 2, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:10Z', message: '', observedGeneration: 2, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:54Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:47:03Z', message: "* Machines hazel-md-0-kgwlx-4tdgd, hazel-md-0-kgwlx-czdwq:\n  * NodeHealthy:\n    * Node.AllConditions: Kubelet stopped posting node status.\n\
      \  * HealthCheckSucceeded:\n    * Health check failed:\n        * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s", observedGeneration: 2, reason: NotReady,
    status: 'False', type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {availableReplicas: 1, desiredReplicas: 1, readyReplicas: 1, replicas: 1, upToDateReplicas: 1}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: ControlPlaneInitialized}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: ControlPlaneReady}
      - {lastTransitionTime: '2027-01-02T15:36:49Z', status: 'True', type: InfrastructureReady}
  initialization: {controlPlaneInitialized: true, infrastructureProvisioned: true}
  observedGeneration: 2
  phase: Provisioned
  workers: {availableReplicas: 1, desiredReplicas: 3, readyReplicas: 1, replicas: 3, upToDateReplicas: 3}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations: {machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:05Z'
  finalizers: [cluster.x-k8s.io/machinedeployment]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: hazel}
  name: hazel-md-0
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: hazel, uid: c0043f6e-fbe6-4534-81f8-cc796d7e557c}
  uid: 9438b0f1-c1a3-4a94-8018-59ac71b2b8de
spec:
  clusterName: hazel
  replicas: 3
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      type: RollingUpdate
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: hazel-md-0}
      clusterName: hazel
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: hazel-md-0}
      version: v1.33.1
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:52Z', message: '1 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)', observedGeneration: 1, reason: NotAvailable,
    status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: 'Machines hazel-md-0-kgwlx-4tdgd, hazel-md-0-kgwlx-czdwq are not healthy (not to be remediated by MachineDeployment/MachineSet)', observedGeneration: 1,
    reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:10Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:47:03Z', message: "* Machines hazel-md-0-kgwlx-4tdgd, hazel-md-0-kgwlx-czdwq:\n  * NodeHealthy:\n    * Node.AllConditions: Kubelet stopped posting node status.\n\
      \  * HealthCheckSucceeded:\n    * Health check failed:\n        * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s", observedGeneration: 1, reason: NotReady,
    status: 'False', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - {lastTransitionTime: '2027-01-02T15:38:52Z', message: 'Minimum availability requires 3 replicas, current 1 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:38:52Z', message: 'Minimum availability requires 3 replicas, current 1 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Available}
      - {lastTransitionTime: '2027-01-02T15:47:04Z', message: 1 of 3 completed, reason: UnhealthyNode @ Machine/hazel-md-0-kgwlx-4tdgd, severity: Warning, status: 'False', type: MachineSetReady}
      readyReplicas: 1
      unavailableReplicas: 2
      updatedReplicas: 3
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 3
  selector: cluster.x-k8s.io/cluster-name=hazel,cluster.x-k8s.io/deployment-name=hazel-md-0
  upToDateReplicas: 3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: hazel}
  name: hazel-workers
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: hazel, uid: c0043f6e-fbe6-4534-81f8-cc796d7e557c}
  uid: e1e2dd8b-01e0-4e4a-a439-af72dc84b171
spec:
  checks:
    nodeStartupTimeoutSeconds: 600
    unhealthyNodeConditions:
    - {status: Unknown, timeoutSeconds: 35, type: Ready}
    - {status: 'False', timeoutSeconds: 35, type: Ready}
  clusterName: hazel
  remediation:
    triggerIf: {unhealthyLessThanOrEqualTo: 40%}
  selector:
    matchLabels: {cluster.x-k8s.io/deployment-name: hazel-md-0}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:53Z', message: 'Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 3, unhealthy: 2, maxUnhealthy: 40%)',
    observedGeneration: 1, reason: TooManyUnhealthy, status: 'False', type: RemediationAllowed}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  currentHealthy: 1
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:47:00Z', message: 'Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 3, unhealthy: 2, maxUnhealthy: 40%)',
        reason: TooManyUnhealthy, severity: Warning, status: 'False', type: RemediationAllowed}
  expectedMachines: 3
  observedGeneration: 1
  remediationsAllowed: 0
  targets: [hazel-md-0-kgwlx-4tdgd, hazel-md-0-kgwlx-czdwq, hazel-md-0-kgwlx-g6qxn]
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}
  creationTimestamp: '2027-01-02T15:36:53Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: hazel-cp}
  name: hazel-cp-xgqsl
  namespace: team-h
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: hazel-cp, uid: faf781b5-6e9a-4f31-a700-4371e8462b92}
  uid: 85b105c2-13fb-43a5-ba64-6438e26bcbb5
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: hazel-cp-xgqsl}
    dataSecretName: hazel-cp-xgqsl
  clusterName: hazel
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: hazel-cp-xgqsl}
  providerID: in-memory://hazel-cp-xgqsl
  readinessGates:
  - {conditionType: NodeKubeadmLabelsAndTaintsSet}
  - {conditionType: APIServerPodHealthy}
  - {conditionType: ControllerManagerPodHealthy}
  - {conditionType: SchedulerPodHealthy}
  - {conditionType: EtcdPodHealthy}
  - {conditionType: EtcdMemberHealthy}
  version: v1.33.1
status:
  certificatesExpiryDate: '2028-01-02T15:37:47Z'
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:53Z', message: '', observedGeneration: 3, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:53Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:54Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:37:47Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:42Z', message: '', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Set, status: 'True', type: NodeKubeadmLabelsAndTaintsSet}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: EtcdPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Healthy, status: 'True', type: EtcdMemberHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:36:54Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:36:58Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: APIServerPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:36:59Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: ControllerManagerPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: EtcdMemberHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: EtcdPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:47Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:37:50Z', status: 'True', type: NodeHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: SchedulerPodHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:37:50Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: hazel-cp-xgqsl}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: '2027-01-02T15:37:08Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, cluster.x-k8s.io/set-name: hazel-md-0-kgwlx, machine-template-hash: 3636003590-kgwlx}
  name: hazel-md-0-kgwlx-4tdgd
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: hazel-md-0-kgwlx, uid: 4bb893dc-6378-4e32-9874-aa657ff0b7f2}
  uid: ad60f004-2ec2-4999-99a6-e5aed90cf86c
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: hazel-md-0-kgwlx-4tdgd}
    dataSecretName: hazel-md-0-kgwlx-4tdgd
  clusterName: hazel
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: hazel-md-0-kgwlx-4tdgd}
  providerID: in-memory://hazel-md-0-kgwlx-4tdgd
  version: v1.33.1
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:51Z', message: '', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:46:59Z', message: "* NodeHealthy:\n  * Node.AllConditions: Kubelet stopped posting node status.\n* HealthCheckSucceeded:\n  * Health check failed:\n      * Condition\
      \ Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s", observedGeneration: 3, reason: NotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:09Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:38:38Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:38:51Z', message: '* Node.AllConditions: Kubelet stopped posting node status.', observedGeneration: 3, reason: NodeHealthyUnknown, status: Unknown, type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:38:51Z', message: '* Node.Ready: Kubelet stopped posting node status.', observedGeneration: 3, reason: NodeReadyUnknown, status: Unknown, type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:46:58Z', message: "Health check failed:\n  * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s", observedGeneration: 3,
    reason: UnhealthyNode, status: 'False', type: HealthCheckSucceeded}
  - {lastTransitionTime: '2027-01-02T15:37:09Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:37:08Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:37:09Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:46:59Z', message: Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s, reason: UnhealthyNode, severity: Warning,
        status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:54Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:46:58Z', message: Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s, reason: UnhealthyNode, severity: Warning,
        status: 'False', type: HealthCheckSucceeded}
      - {lastTransitionTime: '2027-01-02T15:38:39Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:38:51Z', message: Node condition Ready is Unknown. Node condition MemoryPressure is Unknown. Node condition DiskPressure is Unknown. Node condition PIDPressure
          is Unknown, reason: NodeConditionsFailed, status: Unknown, type: NodeHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:38:39Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: hazel-md-0-kgwlx-4tdgd}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: '2027-01-02T15:37:01Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, cluster.x-k8s.io/set-name: hazel-md-0-kgwlx, machine-template-hash: 3636003590-kgwlx}
  name: hazel-md-0-kgwlx-czdwq
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: hazel-md-0-kgwlx, uid: 4bb893dc-6378-4e32-9874-aa657ff0b7f2}
  uid: dd4ad16d-2d55-49c9-ab8b-97c0bc63e0e8
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: hazel-md-0-kgwlx-czdwq}
    dataSecretName: hazel-md-0-kgwlx-czdwq
  clusterName: hazel
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: hazel-md-0-kgwlx-czdwq}
  providerID: in-memory://hazel-md-0-kgwlx-czdwq
  version: v1.33.1
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:51Z', message: '', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:47:00Z', message: "* NodeHealthy:\n  * Node.AllConditions: Kubelet stopped posting node status.\n* HealthCheckSucceeded:\n  * Health check failed:\n      * Condition\
      \ Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s", observedGeneration: 3, reason: NotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:38:35Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:38:51Z', message: '* Node.AllConditions: Kubelet stopped posting node status.', observedGeneration: 3, reason: NodeHealthyUnknown, status: Unknown, type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:38:51Z', message: '* Node.Ready: Kubelet stopped posting node status.', observedGeneration: 3, reason: NodeReadyUnknown, status: Unknown, type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:46:58Z', message: "Health check failed:\n  * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s", observedGeneration: 3,
    reason: UnhealthyNode, status: 'False', type: HealthCheckSucceeded}
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:47:00Z', message: Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s, reason: UnhealthyNode, severity: Warning,
        status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:54Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:46:59Z', message: Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s, reason: UnhealthyNode, severity: Warning,
        status: 'False', type: HealthCheckSucceeded}
      - {lastTransitionTime: '2027-01-02T15:38:36Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:38:51Z', message: Node condition Ready is Unknown. Node condition MemoryPressure is Unknown. Node condition DiskPressure is Unknown. Node condition PIDPressure
          is Unknown, reason: NodeConditionsFailed, status: Unknown, type: NodeHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:38:35Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: hazel-md-0-kgwlx-czdwq}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: '2027-01-02T15:37:06Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, cluster.x-k8s.io/set-name: hazel-md-0-kgwlx, machine-template-hash: 3636003590-kgwlx}
  name: hazel-md-0-kgwlx-g6qxn
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: hazel-md-0-kgwlx, uid: 4bb893dc-6378-4e32-9874-aa657ff0b7f2}
  uid: c778888e-a444-473d-b769-9fc14ae61f60
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: hazel-md-0-kgwlx-g6qxn}
    dataSecretName: hazel-md-0-kgwlx-g6qxn
  clusterName: hazel
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: hazel-md-0-kgwlx-g6qxn}
  providerID: in-memory://hazel-md-0-kgwlx-g6qxn
  version: v1.33.1
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:37Z', message: '', observedGeneration: 3, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:38:37Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:07Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:38:36Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:38:37Z', message: '', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:38:36Z', message: '', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:38:38Z', message: '', observedGeneration: 3, reason: HealthCheckSucceeded, status: 'True', type: HealthCheckSucceeded}
  - {lastTransitionTime: '2027-01-02T15:37:07Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:37:06Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:37:07Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:54Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:38:38Z', status: 'True', type: HealthCheckSucceeded}
      - {lastTransitionTime: '2027-01-02T15:38:37Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:38:37Z', status: 'True', type: NodeHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:38:37Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: hazel-md-0-kgwlx-g6qxn}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations: {cluster.x-k8s.io/disable-machine-create: 'false', machinedeployment.clusters.x-k8s.io/desired-replicas: '3', machinedeployment.clusters.x-k8s.io/max-replicas: '4', machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:09Z'
  finalizers: [cluster.x-k8s.io/machineset]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, machine-template-hash: 3636003590-kgwlx}
  name: hazel-md-0-kgwlx
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: hazel-md-0, uid: 9438b0f1-c1a3-4a94-8018-59ac71b2b8de}
  uid: 4bb893dc-6378-4e32-9874-aa657ff0b7f2
spec:
  clusterName: hazel
  replicas: 3
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, machine-template-hash: 3636003590-kgwlx}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, machine-template-hash: 3636003590-kgwlx}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: hazel-md-0}
      clusterName: hazel
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: hazel-md-0}
      version: v1.33.1
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: 'Machines hazel-md-0-kgwlx-4tdgd, hazel-md-0-kgwlx-czdwq are not healthy (not to be remediated by MachineSet)', observedGeneration: 1, reason: NotRemediating,
    status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:09Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:47:02Z', message: "* Machines hazel-md-0-kgwlx-4tdgd, hazel-md-0-kgwlx-czdwq:\n  * NodeHealthy:\n    * Node.AllConditions: Kubelet stopped posting node status.\n\
      \  * HealthCheckSucceeded:\n    * Health check failed:\n        * Condition Ready on Node is reporting status Unknown with reason NodeStatusUnknown for more than 35s", observedGeneration: 1, reason: NotReady,
    status: 'False', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - {lastTransitionTime: '2027-01-02T15:47:03Z', message: 1 of 3 completed, reason: UnhealthyNode @ Machine/hazel-md-0-kgwlx-4tdgd, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:09Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:47:03Z', message: 1 of 3 completed, reason: UnhealthyNode @ Machine/hazel-md-0-kgwlx-4tdgd, severity: Warning, status: 'False', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:38:39Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 3
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 3
  selector: cluster.x-k8s.io/cluster-name=hazel,cluster.x-k8s.io/deployment-name=hazel-md-0,machine-template-hash=3636003590-kgwlx
  upToDateReplicas: 3
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T15:37:47Z'}
  creationTimestamp: '2027-01-02T15:36:53Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: hazel-cp}
  name: hazel-cp-xgqsl
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: hazel-cp-xgqsl, uid: 85b105c2-13fb-43a5-ba64-6438e26bcbb5}
  uid: 48a334c7-cec7-44cb-87f9-4dd4c5e67ca7
spec:
  clusterConfiguration:
    apiServer:
      certSANs: [127.0.0.1]
    controlPlaneEndpoint: 127.0.0.1:20005
    featureGates: {ControlPlaneKubeletLocalMode: true}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: hazel-cp-xgqsl
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:36:57Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:36:57Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:36:57Z', status: 'True', type: DataSecretAvailable}
  initialization: {dataSecretCreated: true}
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: hazel-md-0}
  creationTimestamp: '2027-01-02T15:37:06Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, cluster.x-k8s.io/set-name: hazel-md-0-kgwlx, machine-template-hash: 3636003590-kgwlx}
  name: hazel-md-0-kgwlx-4tdgd
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: hazel-md-0-kgwlx-4tdgd, uid: ad60f004-2ec2-4999-99a6-e5aed90cf86c}
  uid: 280be403-cfb8-436e-a18e-2ed6174db76f
spec:
  joinConfiguration:
    discovery:
      bootstrapToken: {apiServerEndpoint: '127.0.0.1:20005'}
    nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:09Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: hazel-md-0-kgwlx-4tdgd
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: DataSecretAvailable}
  initialization: {dataSecretCreated: true}
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: hazel-md-0}
  creationTimestamp: '2027-01-02T15:36:59Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, cluster.x-k8s.io/set-name: hazel-md-0-kgwlx, machine-template-hash: 3636003590-kgwlx}
  name: hazel-md-0-kgwlx-czdwq
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: hazel-md-0-kgwlx-czdwq, uid: dd4ad16d-2d55-49c9-ab8b-97c0bc63e0e8}
  uid: 38c80537-92c7-4be1-b0eb-765a72f4298a
spec:
  joinConfiguration:
    discovery:
      bootstrapToken: {apiServerEndpoint: '127.0.0.1:20005'}
    nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: hazel-md-0-kgwlx-czdwq
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: DataSecretAvailable}
  initialization: {dataSecretCreated: true}
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: hazel-md-0}
  creationTimestamp: '2027-01-02T15:37:02Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, cluster.x-k8s.io/set-name: hazel-md-0-kgwlx, machine-template-hash: 3636003590-kgwlx}
  name: hazel-md-0-kgwlx-g6qxn
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: hazel-md-0-kgwlx-g6qxn, uid: c778888e-a444-473d-b769-9fc14ae61f60}
  uid: cbed9adb-937d-4ad3-85ee-33e696144427
spec:
  joinConfiguration:
    discovery:
      bootstrapToken: {apiServerEndpoint: '127.0.0.1:20005'}
    nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:08Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: hazel-md-0-kgwlx-g6qxn
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: DataSecretAvailable}
  initialization: {dataSecretCreated: true}
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: hazel-md-0
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: hazel, uid: c0043f6e-fbe6-4534-81f8-cc796d7e557c}
  uid: ad24511d-e7bc-4b2a-9275-f02839136c18
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: hazel}
  name: hazel-cp
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: hazel, uid: c0043f6e-fbe6-4534-81f8-cc796d7e557c}
  uid: faf781b5-6e9a-4f31-a700-4371e8462b92
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs: [127.0.0.1]
    joinConfiguration:
      nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: hazel-cp}
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1}
      type: RollingUpdate
  version: v1.33.1
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:53Z', message: '', observedGeneration: 1, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:36:52Z', message: '', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 1, reason: Healthy, status: 'True', type: EtcdClusterHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:36:54Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:53Z', message: '', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: Available}
      - {lastTransitionTime: '2027-01-02T15:36:52Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: ControlPlaneComponentsHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: EtcdClusterHealthy}
      - {lastTransitionTime: '2027-01-02T15:36:54Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:36:59Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: Resized}
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  initialization: {controlPlaneInitialized: true}
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=hazel,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.33.1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  annotations: {example.com/team: h, inmemorycluster.infrastructure.cluster.x-k8s.io/listener: team-h/hazel}
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [dockercluster.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: hazel}
  name: hazel
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: hazel, uid: c0043f6e-fbe6-4534-81f8-cc796d7e557c}
  uid: 4fa944f9-b4dc-4d2c-9118-888d62f816e1
spec:
  backend:
    inMemory: {}
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20005}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: hazel-cp}
  creationTimestamp: '2027-01-02T15:36:53Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: hazel-cp}
  name: hazel-cp-xgqsl
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: hazel-cp-xgqsl, uid: 85b105c2-13fb-43a5-ba64-6438e26bcbb5}
  uid: 04b873c0-1dba-44e7-9db3-027bc4c4eadf
spec:
  backend:
    inMemory:
      apiServer:
        provisioning: {startupDuration: 4s, startupJitter: '0.2'}
      etcd:
        provisioning: {startupDuration: 4s, startupJitter: '0.2'}
      node:
        provisioning: {startupDuration: 12s, startupJitter: '0.2'}
      vm:
        provisioning: {startupDuration: 25s, startupJitter: '0.2'}
  providerID: in-memory://hazel-cp-xgqsl
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:47Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:47Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: APIServerProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:47Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: EtcdProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:42Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:29Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:47Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:47Z', status: 'True', type: APIServerProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:47Z', status: 'True', type: EtcdProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:42Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:29Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: hazel-md-0}
  creationTimestamp: '2027-01-02T15:37:07Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, cluster.x-k8s.io/set-name: hazel-md-0-kgwlx, machine-template-hash: 3636003590-kgwlx}
  name: hazel-md-0-kgwlx-4tdgd
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: hazel-md-0-kgwlx-4tdgd, uid: ad60f004-2ec2-4999-99a6-e5aed90cf86c}
  uid: 39e33d70-e3cd-44b6-beb9-84329ed66080
spec:
  backend:
    inMemory:
      apiServer:
        provisioning: {startupDuration: 4s, startupJitter: '0.2'}
      etcd:
        provisioning: {startupDuration: 4s, startupJitter: '0.2'}
      node:
        provisioning: {startupDuration: 12s, startupJitter: '0.2'}
      vm:
        provisioning: {startupDuration: 25s, startupJitter: '0.2'}
  providerID: in-memory://hazel-md-0-kgwlx-4tdgd
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:38Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:38:38Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:38:24Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:09Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:38:38Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:38:38Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:38:24Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: hazel-md-0}
  creationTimestamp: '2027-01-02T15:36:59Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, cluster.x-k8s.io/set-name: hazel-md-0-kgwlx, machine-template-hash: 3636003590-kgwlx}
  name: hazel-md-0-kgwlx-czdwq
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: hazel-md-0-kgwlx-czdwq, uid: dd4ad16d-2d55-49c9-ab8b-97c0bc63e0e8}
  uid: eeecd697-3e41-47c6-97aa-753d128db95e
spec:
  backend:
    inMemory:
      apiServer:
        provisioning: {startupDuration: 4s, startupJitter: '0.2'}
      etcd:
        provisioning: {startupDuration: 4s, startupJitter: '0.2'}
      node:
        provisioning: {startupDuration: 12s, startupJitter: '0.2'}
      vm:
        provisioning: {startupDuration: 25s, startupJitter: '0.2'}
  providerID: in-memory://hazel-md-0-kgwlx-czdwq
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:35Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:38:35Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:38:23Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:38:35Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:38:35Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:38:23Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: hazel-md-0}
  creationTimestamp: '2027-01-02T15:37:03Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-md-0, cluster.x-k8s.io/set-name: hazel-md-0-kgwlx, machine-template-hash: 3636003590-kgwlx}
  name: hazel-md-0-kgwlx-g6qxn
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: hazel-md-0-kgwlx-g6qxn, uid: c778888e-a444-473d-b769-9fc14ae61f60}
  uid: a09b04d8-92e3-45fe-a462-b023ed99f830
spec:
  backend:
    inMemory:
      apiServer:
        provisioning: {startupDuration: 4s, startupJitter: '0.2'}
      etcd:
        provisioning: {startupDuration: 4s, startupJitter: '0.2'}
      node:
        provisioning: {startupDuration: 12s, startupJitter: '0.2'}
      vm:
        provisioning: {startupDuration: 25s, startupJitter: '0.2'}
  providerID: in-memory://hazel-md-0-kgwlx-g6qxn
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:36Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:38:36Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:38:23Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:08Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:38:36Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:38:36Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:38:23Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  generation: 1
  name: hazel-cp
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: hazel, uid: c0043f6e-fbe6-4534-81f8-cc796d7e557c}
  uid: 5aabf470-98d3-4475-b75d-955fe2e1b0ad
spec:
  template:
    spec:
      backend:
        inMemory:
          apiServer:
            provisioning: {startupDuration: 4s, startupJitter: '0.2'}
          etcd:
            provisioning: {startupDuration: 4s, startupJitter: '0.2'}
          node:
            provisioning: {startupDuration: 12s, startupJitter: '0.2'}
          vm:
            provisioning: {startupDuration: 25s, startupJitter: '0.2'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: hazel-md-0
  namespace: team-h
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: hazel, uid: c0043f6e-fbe6-4534-81f8-cc796d7e557c}
  uid: 1cf57af3-b307-4d77-a07a-33d591aa9a07
spec:
  template:
    spec:
      backend:
        inMemory:
          apiServer:
            provisioning: {startupDuration: 4s, startupJitter: '0.2'}
          etcd:
            provisioning: {startupDuration: 4s, startupJitter: '0.2'}
          node:
            provisioning: {startupDuration: 12s, startupJitter: '0.2'}
          vm:
            provisioning: {startupDuration: 25s, startupJitter: '0.2'}
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: '2027-01-02T15:46:58Z'
involvedObject: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineHealthCheck, name: hazel-workers, namespace: team-h, resourceVersion: '3568', uid: e1e2dd8b-01e0-4e4a-a439-af72dc84b171}
kind: Event
lastTimestamp: '2027-01-02T16:15:43Z'
message: 'Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 3, unhealthy: 2, maxUnhealthy: 40%)'
metadata: {creationTimestamp: '2027-01-02T15:46:58Z', name: hazel-workers.18f6fe66dab9bd3b, namespace: team-h, uid: 105f820c-8997-43a5-9c95-b44fe58f36de}
reason: RemediationRestricted
reportingComponent: machinehealthcheck-controller
reportingInstance: ''
source: {component: machinehealthcheck-controller}
type: Warning
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2027-01-02T15:33:03Z'
  labels: {kubernetes.io/metadata.name: team-h}
  name: team-h
  uid: 128e623a-b40e-4341-a9c9-d1214e3a4ec0
spec:
  finalizers: [kubernetes]
status: {phase: Active}
