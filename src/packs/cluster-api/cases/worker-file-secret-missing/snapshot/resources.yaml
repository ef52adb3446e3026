apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 2
  name: damson
  namespace: team-d
  uid: b88778e4-1b9a-4eaf-b104-0156e1b1d94f
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20001}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: damson-cp}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: damson}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: "* WorkersAvailable:\n  * MachineDeployment damson-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas\
      \ is 1)", observedGeneration: 2, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:49Z', message: '', observedGeneration: 2, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:36:48Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:12Z', message: '* MachineDeployment damson-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 2,
    reason: NotAvailable, status: 'False', type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 2, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:05Z', message: '', observedGeneration: 2, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:53Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:37:05Z', message: "* Machine damson-md-0-qmt9f-s6ftg:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Failed to read content from secrets for spec.files\n\
      \  * InfrastructureReady:\n    * VMProvisioned: WaitingForBootstrapData\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy: Waiting for DevMachine to report spec.providerID", observedGeneration: 2,
    reason: NotReady, status: 'False', type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {availableReplicas: 1, desiredReplicas: 1, readyReplicas: 1, replicas: 1, upToDateReplicas: 1}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControlPlaneInitialized}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControlPlaneReady}
      - {lastTransitionTime: '2027-01-02T15:36:48Z', status: 'True', type: InfrastructureReady}
  initialization: {controlPlaneInitialized: true, infrastructureProvisioned: true}
  observedGeneration: 2
  phase: Provisioned
  workers: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations: {machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:06Z'
  finalizers: [cluster.x-k8s.io/machinedeployment]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: damson}
  name: damson-md-0
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: damson, uid: b88778e4-1b9a-4eaf-b104-0156e1b1d94f}
  uid: 6efc8276-2d68-4d1e-9677-1fabcfd3f863
spec:
  clusterName: damson
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      type: RollingUpdate
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/deployment-name: damson-md-0}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/deployment-name: damson-md-0}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: damson-md-0}
      clusterName: damson
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: damson-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:12Z', message: '0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 1, reason: NotAvailable,
    status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:05Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:05Z', message: "* Machine damson-md-0-qmt9f-s6ftg:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Failed to read content from secrets for spec.files\n\
      \  * InfrastructureReady:\n    * VMProvisioned: WaitingForBootstrapData\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy: Waiting for DevMachine to report spec.providerID", observedGeneration: 1,
    reason: NotReady, status: 'False', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: 'Minimum availability requires 1 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: 'Minimum availability requires 1 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Available}
      - {lastTransitionTime: '2027-01-02T15:37:05Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: MachineSetReady}
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=damson,cluster.x-k8s.io/deployment-name=damson-md-0
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}
  creationTimestamp: '2027-01-02T15:36:55Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: damson-cp}
  name: damson-cp-bqd2s
  namespace: team-d
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: damson-cp, uid: e8e8629c-7dcd-4293-aa0f-68b4fb3b6bc5}
  uid: 7affbd16-0432-4f91-8bdc-bff75f776f97
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: damson-cp-bqd2s}
    dataSecretName: damson-cp-bqd2s
  clusterName: damson
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: damson-cp-bqd2s}
  providerID: in-memory://damson-cp-bqd2s
  readinessGates:
  - {conditionType: NodeKubeadmLabelsAndTaintsSet}
  - {conditionType: APIServerPodHealthy}
  - {conditionType: ControllerManagerPodHealthy}
  - {conditionType: SchedulerPodHealthy}
  - {conditionType: EtcdPodHealthy}
  - {conditionType: EtcdMemberHealthy}
  version: v1.33.1
status:
  certificatesExpiryDate: '2028-01-02T15:37:46Z'
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:36:59Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:37:47Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:42Z', message: '', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Set, status: 'True', type: NodeKubeadmLabelsAndTaintsSet}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: EtcdPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Healthy, status: 'True', type: EtcdMemberHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:00Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: APIServerPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:02Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControllerManagerPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdMemberHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:47Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:37:49Z', status: 'True', type: NodeHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: SchedulerPodHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:37:49Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: damson-cp-bqd2s}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: '2027-01-02T15:36:59Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/deployment-name: damson-md-0, cluster.x-k8s.io/set-name: damson-md-0-qmt9f, machine-template-hash: 840354978-qmt9f}
  name: damson-md-0-qmt9f-s6ftg
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: damson-md-0-qmt9f, uid: 9ca2217e-c0c4-4103-9153-92d4e183f1e0}
  uid: dfa0e0c5-37d9-4997-a436-670b7731be10
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: damson-md-0-qmt9f-s6ftg}
  clusterName: damson
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: damson-md-0-qmt9f-s6ftg}
  version: v1.33.1
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '', observedGeneration: 1, reason: NotReady, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: "* BootstrapConfigReady:\n  * DataSecretAvailable: Failed to read content from secrets for spec.files\n* InfrastructureReady:\n  * VMProvisioned:\
      \ WaitingForBootstrapData\n  * NodeProvisioned: WaitingForVMProvisioned\n* NodeHealthy: Waiting for DevMachine to report spec.providerID", observedGeneration: 1, reason: NotReady, status: 'False',
    type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '* DataSecretAvailable: Failed to read content from secrets for spec.files', observedGeneration: 1, reason: NotReady, status: 'False', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '* VMProvisioned: WaitingForBootstrapData

      * NodeProvisioned: WaitingForVMProvisioned', observedGeneration: 1, reason: NotReady, status: 'False', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: Waiting for DevMachine to report spec.providerID, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: Waiting for DevMachine to report spec.providerID, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '', observedGeneration: 1, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:05Z', message: 0 of 2 completed, reason: NotReady, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '* DataSecretAvailable: Failed to read content from secrets for spec.files', reason: NotReady, status: 'False', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '* VMProvisioned: WaitingForBootstrapData

          * NodeProvisioned: WaitingForVMProvisioned', reason: NotReady, status: 'False', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:37:03Z', reason: WaitingForNodeRef, severity: Info, status: 'False', type: NodeHealthy}
  lastUpdated: '2027-01-02T15:37:04Z'
  observedGeneration: 1
  phase: Pending
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations: {cluster.x-k8s.io/disable-machine-create: 'false', machinedeployment.clusters.x-k8s.io/desired-replicas: '1', machinedeployment.clusters.x-k8s.io/max-replicas: '2', machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:09Z'
  finalizers: [cluster.x-k8s.io/machineset]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/deployment-name: damson-md-0, machine-template-hash: 840354978-qmt9f}
  name: damson-md-0-qmt9f
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: damson-md-0, uid: 6efc8276-2d68-4d1e-9677-1fabcfd3f863}
  uid: 9ca2217e-c0c4-4103-9153-92d4e183f1e0
spec:
  clusterName: damson
  replicas: 1
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/deployment-name: damson-md-0, machine-template-hash: 840354978-qmt9f}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/deployment-name: damson-md-0, machine-template-hash: 840354978-qmt9f}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: damson-md-0}
      clusterName: damson
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: damson-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:06Z', message: "* Machine damson-md-0-qmt9f-s6ftg:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Failed to read content from secrets for spec.files\n\
      \  * InfrastructureReady:\n    * VMProvisioned: WaitingForBootstrapData\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy: Waiting for DevMachine to report spec.providerID", observedGeneration: 1,
    reason: NotReady, status: 'False', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:03Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:03Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:37:07Z', message: 0 of 1 completed, reason: NotReady @ Machine/damson-md-0-qmt9f-s6ftg, status: 'False', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:33:11Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      fullyLabeledReplicas: 1
      readyReplicas: 0
  observedGeneration: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=damson,cluster.x-k8s.io/deployment-name=damson-md-0,machine-template-hash=840354978-qmt9f
  upToDateReplicas: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T15:37:46Z'}
  creationTimestamp: '2027-01-02T15:36:54Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: damson-cp}
  name: damson-cp-bqd2s
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: damson-cp-bqd2s, uid: 7affbd16-0432-4f91-8bdc-bff75f776f97}
  uid: 496ee08b-e4eb-41dd-a093-fb72aa86117f
spec:
  clusterConfiguration:
    apiServer:
      certSANs: [127.0.0.1]
    controlPlaneEndpoint: 127.0.0.1:20001
    featureGates: {ControlPlaneKubeletLocalMode: true}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:36:59Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:59Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:36:59Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:36:58Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: damson-cp-bqd2s
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:36:59Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:36:59Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:36:59Z', status: 'True', type: DataSecretAvailable}
  initialization: {dataSecretCreated: true}
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: damson-md-0}
  creationTimestamp: '2027-01-02T15:36:58Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/deployment-name: damson-md-0, cluster.x-k8s.io/set-name: damson-md-0-qmt9f, machine-template-hash: 840354978-qmt9f}
  name: damson-md-0-qmt9f-s6ftg
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: damson-md-0-qmt9f-s6ftg, uid: dfa0e0c5-37d9-4997-a436-670b7731be10}
  uid: d79d512a-f825-4844-a3e6-7ee230db6f2f
spec:
  files:
  - contentFrom:
      secret: {key: config, name: registry-mirror}
    path: /etc/containerd/mirror.toml
  joinConfiguration:
    discovery:
      bootstrapToken: {apiServerEndpoint: '127.0.0.1:20001'}
    nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '* DataSecretAvailable: Failed to read content from secrets for spec.files', observedGeneration: 2, reason: NotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: Failed to read content from secrets for spec.files, observedGeneration: 2, reason: NotAvailable, status: 'False', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:51Z', message: 'failed to resolve file source: secret not found: team-d/registry-mirror: secrets "registry-mirror" not found', reason: DataSecretGenerationFailed,
        severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', message: 'failed to resolve file source: secret not found: team-d/registry-mirror: secrets "registry-mirror" not found', reason: DataSecretGenerationFailed,
        severity: Warning, status: 'False', type: DataSecretAvailable}
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: damson-md-0
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: damson, uid: b88778e4-1b9a-4eaf-b104-0156e1b1d94f}
  uid: 26400b8a-3cda-4acf-8318-43ca3f148be2
spec:
  template:
    spec:
      files:
      - contentFrom:
          secret: {key: config, name: registry-mirror}
        path: /etc/containerd/mirror.toml
      joinConfiguration:
        nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: damson}
  name: damson-cp
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: damson, uid: b88778e4-1b9a-4eaf-b104-0156e1b1d94f}
  uid: e8e8629c-7dcd-4293-aa0f-68b4fb3b6bc5
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs: [127.0.0.1]
    joinConfiguration:
      nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: damson-cp}
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1}
      type: RollingUpdate
  version: v1.33.1
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 1, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:36:53Z', message: '', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:50Z', message: '', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 1, reason: Healthy, status: 'True', type: EtcdClusterHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:53Z', message: '', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:50Z', status: 'True', type: Available}
      - {lastTransitionTime: '2027-01-02T15:36:53Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControlPlaneComponentsHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdClusterHealthy}
      - {lastTransitionTime: '2027-01-02T15:36:55Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:37:02Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: Resized}
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  initialization: {controlPlaneInitialized: true}
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=damson,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.33.1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  annotations: {example.com/team: d, inmemorycluster.infrastructure.cluster.x-k8s.io/listener: team-d/damson}
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [dockercluster.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: damson}
  name: damson
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: damson, uid: b88778e4-1b9a-4eaf-b104-0156e1b1d94f}
  uid: 3f72a6bb-a219-4175-af8d-7b9db503b70d
spec:
  backend:
    inMemory: {}
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20001}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: damson-cp}
  creationTimestamp: '2027-01-02T15:36:54Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: damson-cp}
  name: damson-cp-bqd2s
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: damson-cp-bqd2s, uid: 7affbd16-0432-4f91-8bdc-bff75f776f97}
  uid: 799882cb-02f6-4721-8de0-12036db6816e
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
  providerID: in-memory://damson-cp-bqd2s
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:47Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:46Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: APIServerProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:47Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: EtcdProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:42Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:30Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:47Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:46Z', status: 'True', type: APIServerProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:47Z', status: 'True', type: EtcdProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:42Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:30Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: damson-md-0}
  creationTimestamp: '2027-01-02T15:36:59Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: damson, cluster.x-k8s.io/deployment-name: damson-md-0, cluster.x-k8s.io/set-name: damson-md-0-qmt9f, machine-template-hash: 840354978-qmt9f}
  name: damson-md-0-qmt9f-s6ftg
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: damson-md-0-qmt9f-s6ftg, uid: dfa0e0c5-37d9-4997-a436-670b7731be10}
  uid: bd519378-4c95-4b69-b353-0d862e454b86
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
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '* VMProvisioned: WaitingForBootstrapData

      * NodeProvisioned: WaitingForVMProvisioned', observedGeneration: 1, reason: NotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '', observedGeneration: 1, reason: WaitingForVMProvisioned, status: 'False', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '', observedGeneration: 1, reason: WaitingForBootstrapData, status: 'False', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:51Z', message: 0 of 2 completed, reason: WaitingForBootstrapData, severity: Info, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', reason: WaitingForBootstrapData, severity: Info, status: 'False', type: VMProvisioned}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: damson-cp
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: damson, uid: b88778e4-1b9a-4eaf-b104-0156e1b1d94f}
  uid: eeb7345e-bbba-4c3f-89f9-7357fabd5af1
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
  name: damson-md-0
  namespace: team-d
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: damson, uid: b88778e4-1b9a-4eaf-b104-0156e1b1d94f}
  uid: 8bdeccb3-7c12-4684-9ccc-eaf1d3fc2399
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
kind: Namespace
metadata:
  creationTimestamp: '2027-01-02T15:33:03Z'
  labels: {kubernetes.io/metadata.name: team-d}
  name: team-d
  uid: b403fee7-d6d6-4cc1-b43c-a30403674128
spec:
  finalizers: [kubernetes]
status: {phase: Active}
