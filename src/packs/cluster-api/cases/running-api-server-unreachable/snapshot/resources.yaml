apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T16:13:55Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 2
  name: myrtle
  namespace: team-m
  uid: 505f9b11-b4dc-43b9-afa1-b1e754579c0c
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20013}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: myrtle-cp}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: myrtle}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: "* RemoteConnectionProbe: Remote connection probe failed\n* ControlPlaneAvailable: Failed to get etcd members\n* WorkersAvailable:\n  * MachineDeployment\
      \ myrtle-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)", observedGeneration: 2, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: Remote connection probe failed, observedGeneration: 2, reason: ProbeFailed, status: 'False', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T16:14:01Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T16:15:38Z', message: '', observedGeneration: 2, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T16:19:42Z', message: Failed to get etcd members, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T16:22:41Z', message: '* MachineDeployment myrtle-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 2,
    reason: NotAvailable, status: 'False', type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T16:14:03Z', message: '', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T16:13:59Z', message: '', observedGeneration: 2, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T16:14:03Z', message: '', observedGeneration: 2, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T16:14:27Z', message: '', observedGeneration: 2, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: "* Machine myrtle-cp-fgx2g:\n  * NodeHealthy: ConnectionDown\n  * NodeKubeadmLabelsAndTaintsSet: ConnectionDown\n  * Control plane components: ConnectionDown\n\
      \  * EtcdMemberHealthy: ConnectionDown", observedGeneration: 2, reason: ReadyUnknown, status: Unknown, type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: "* Machine myrtle-md-0-t5gpc-mkh59:\n  * NodeHealthy: ConnectionDown", observedGeneration: 2, reason: ReadyUnknown, status: Unknown, type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T16:13:59Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T16:13:59Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T16:13:56Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T16:13:59Z', message: '', observedGeneration: 2, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T16:15:38Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:15:38Z', status: 'True', type: ControlPlaneInitialized}
      - {lastTransitionTime: '2027-01-02T16:15:38Z', status: 'True', type: ControlPlaneReady}
      - {lastTransitionTime: '2027-01-02T16:14:01Z', status: 'True', type: InfrastructureReady}
  initialization: {controlPlaneInitialized: true, infrastructureProvisioned: true}
  observedGeneration: 2
  phase: Provisioned
  workers: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations: {machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T16:13:58Z'
  finalizers: [cluster.x-k8s.io/machinedeployment]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: myrtle}
  name: myrtle-md-0
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: myrtle, uid: 505f9b11-b4dc-43b9-afa1-b1e754579c0c}
  uid: 76195a16-f9a0-42fb-b809-2dd2d4ab2558
spec:
  clusterName: myrtle
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      type: RollingUpdate
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/deployment-name: myrtle-md-0}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/deployment-name: myrtle-md-0}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: myrtle-md-0}
      clusterName: myrtle
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: myrtle-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: '0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 1, reason: NotAvailable,
    status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T16:14:02Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T16:14:02Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T16:14:02Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T16:14:27Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T16:22:39Z', message: "* Machine myrtle-md-0-t5gpc-mkh59:\n  * NodeHealthy: ConnectionDown", observedGeneration: 1, reason: ReadyUnknown, status: Unknown, type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T16:14:02Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T16:14:00Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T16:14:02Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T16:22:39Z', message: 'Minimum availability requires 1 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:22:39Z', message: 'Minimum availability requires 1 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Available}
      - {lastTransitionTime: '2027-01-02T16:16:24Z', status: 'True', type: MachineSetReady}
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=myrtle,cluster.x-k8s.io/deployment-name=myrtle-md-0
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}
  creationTimestamp: '2027-01-02T16:14:14Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: myrtle-cp}
  name: myrtle-cp-fgx2g
  namespace: team-m
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: myrtle-cp, uid: 988dbe2b-cc35-4910-a8ca-44869517ba35}
  uid: bb09926c-fdb6-487d-9aab-17dbf4f8bd34
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: myrtle-cp-fgx2g}
    dataSecretName: myrtle-cp-fgx2g
  clusterName: myrtle
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: myrtle-cp-fgx2g}
  providerID: in-memory://myrtle-cp-fgx2g
  readinessGates:
  - {conditionType: NodeKubeadmLabelsAndTaintsSet}
  - {conditionType: APIServerPodHealthy}
  - {conditionType: ControllerManagerPodHealthy}
  - {conditionType: SchedulerPodHealthy}
  - {conditionType: EtcdPodHealthy}
  - {conditionType: EtcdMemberHealthy}
  version: v1.33.1
status:
  certificatesExpiryDate: '2028-01-02T16:15:06Z'
  conditions:
  - {lastTransitionTime: '2027-01-02T16:22:39Z', message: '', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T16:22:39Z', message: '* NodeHealthy: ConnectionDown

      * NodeKubeadmLabelsAndTaintsSet: ConnectionDown

      * Control plane components: ConnectionDown

      * EtcdMemberHealthy: ConnectionDown', observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: Ready}
  - {lastTransitionTime: '2027-01-02T16:14:15Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T16:14:18Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T16:15:06Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T16:22:39Z', message: '', observedGeneration: 3, reason: ConnectionDown, status: Unknown, type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T16:22:39Z', message: '', observedGeneration: 3, reason: ConnectionDown, status: Unknown, type: NodeReady}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: '', observedGeneration: 3, reason: ConnectionDown, status: Unknown, type: NodeKubeadmLabelsAndTaintsSet}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: '', observedGeneration: 3, reason: ConnectionDown, status: Unknown, type: EtcdPodHealthy}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: '', observedGeneration: 3, reason: ConnectionDown, status: Unknown, type: EtcdMemberHealthy}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: '', observedGeneration: 3, reason: ConnectionDown, status: Unknown, type: APIServerPodHealthy}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: '', observedGeneration: 3, reason: ConnectionDown, status: Unknown, type: ControllerManagerPodHealthy}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: '', observedGeneration: 3, reason: ConnectionDown, status: Unknown, type: SchedulerPodHealthy}
  - {lastTransitionTime: '2027-01-02T16:14:17Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T16:14:15Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T16:14:17Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T16:14:18Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:15:37Z', status: 'True', type: APIServerPodHealthy}
      - {lastTransitionTime: '2027-01-02T16:14:19Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T16:15:37Z', status: 'True', type: ControllerManagerPodHealthy}
      - {lastTransitionTime: '2027-01-02T16:15:38Z', status: 'True', type: EtcdMemberHealthy}
      - {lastTransitionTime: '2027-01-02T16:15:37Z', status: 'True', type: EtcdPodHealthy}
      - {lastTransitionTime: '2027-01-02T16:15:07Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T16:15:33Z', status: 'True', type: NodeHealthy}
      - {lastTransitionTime: '2027-01-02T16:15:37Z', status: 'True', type: SchedulerPodHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T16:15:33Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: myrtle-cp-fgx2g}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: '2027-01-02T16:14:24Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/deployment-name: myrtle-md-0, cluster.x-k8s.io/set-name: myrtle-md-0-t5gpc, machine-template-hash: 4080473383-t5gpc}
  name: myrtle-md-0-t5gpc-mkh59
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: myrtle-md-0-t5gpc, uid: 79204956-a585-498a-ade7-2ddafe6dea65}
  uid: a54143ee-fa35-4cbb-8736-dfebb0ab78d9
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: myrtle-md-0-t5gpc-mkh59}
    dataSecretName: myrtle-md-0-t5gpc-mkh59
  clusterName: myrtle
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: myrtle-md-0-t5gpc-mkh59}
  providerID: in-memory://myrtle-md-0-t5gpc-mkh59
  version: v1.33.1
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T16:22:38Z', message: '', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T16:22:38Z', message: '* NodeHealthy: ConnectionDown', observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: Ready}
  - {lastTransitionTime: '2027-01-02T16:14:25Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T16:15:39Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T16:16:23Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T16:22:38Z', message: '', observedGeneration: 3, reason: ConnectionDown, status: Unknown, type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T16:22:38Z', message: '', observedGeneration: 3, reason: ConnectionDown, status: Unknown, type: NodeReady}
  - {lastTransitionTime: '2027-01-02T16:14:25Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T16:14:24Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T16:14:25Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T16:15:39Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:15:40Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T16:16:24Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T16:16:23Z', status: 'True', type: NodeHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T16:16:23Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: myrtle-md-0-t5gpc-mkh59}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations: {cluster.x-k8s.io/disable-machine-create: 'false', machinedeployment.clusters.x-k8s.io/desired-replicas: '1', machinedeployment.clusters.x-k8s.io/max-replicas: '2', machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T16:14:02Z'
  finalizers: [cluster.x-k8s.io/machineset]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/deployment-name: myrtle-md-0, machine-template-hash: 4080473383-t5gpc}
  name: myrtle-md-0-t5gpc
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: myrtle-md-0, uid: 76195a16-f9a0-42fb-b809-2dd2d4ab2558}
  uid: 79204956-a585-498a-ade7-2ddafe6dea65
spec:
  clusterName: myrtle
  replicas: 1
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/deployment-name: myrtle-md-0, machine-template-hash: 4080473383-t5gpc}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/deployment-name: myrtle-md-0, machine-template-hash: 4080473383-t5gpc}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: myrtle-md-0}
      clusterName: myrtle
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: myrtle-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T16:14:04Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T16:14:04Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T16:14:26Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T16:22:39Z', message: "* Machine myrtle-md-0-t5gpc-mkh59:\n  * NodeHealthy: ConnectionDown", observedGeneration: 1, reason: ReadyUnknown, status: Unknown, type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T16:14:04Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T16:14:03Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T16:14:04Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T16:16:24Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:14:26Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T16:15:40Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T16:16:24Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 1
      readyReplicas: 0
  observedGeneration: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=myrtle,cluster.x-k8s.io/deployment-name=myrtle-md-0,machine-template-hash=4080473383-t5gpc
  upToDateReplicas: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T16:15:06Z'}
  creationTimestamp: '2027-01-02T16:14:14Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: myrtle-cp}
  name: myrtle-cp-fgx2g
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: myrtle-cp-fgx2g, uid: bb09926c-fdb6-487d-9aab-17dbf4f8bd34}
  uid: ac30b80e-d20a-4c88-8690-577e81d49930
spec:
  clusterConfiguration:
    apiServer:
      certSANs: [127.0.0.1]
    controlPlaneEndpoint: 127.0.0.1:20013
    featureGates: {ControlPlaneKubeletLocalMode: true}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T16:14:18Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T16:14:18Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T16:14:18Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T16:14:17Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: myrtle-cp-fgx2g
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T16:14:18Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:14:18Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T16:14:18Z', status: 'True', type: DataSecretAvailable}
  initialization: {dataSecretCreated: true}
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: myrtle-md-0}
  creationTimestamp: '2027-01-02T16:14:23Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/deployment-name: myrtle-md-0, cluster.x-k8s.io/set-name: myrtle-md-0-t5gpc, machine-template-hash: 4080473383-t5gpc}
  name: myrtle-md-0-t5gpc-mkh59
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: myrtle-md-0-t5gpc-mkh59, uid: a54143ee-fa35-4cbb-8736-dfebb0ab78d9}
  uid: 98184fa4-22c5-43ef-bd6f-087e08e6636c
spec:
  joinConfiguration:
    discovery:
      bootstrapToken: {apiServerEndpoint: '127.0.0.1:20013'}
    nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T16:15:39Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T16:15:39Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T16:15:39Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T16:14:25Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: myrtle-md-0-t5gpc-mkh59
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T16:15:39Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:15:39Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T16:15:39Z', status: 'True', type: DataSecretAvailable}
  initialization: {dataSecretCreated: true}
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: '2027-01-02T16:13:57Z'
  generation: 1
  name: myrtle-md-0
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: myrtle, uid: 505f9b11-b4dc-43b9-afa1-b1e754579c0c}
  uid: 4aff798a-082a-4bfa-ac0d-707fe44e63b0
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  creationTimestamp: '2027-01-02T16:13:56Z'
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: myrtle}
  name: myrtle-cp
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: myrtle, uid: 505f9b11-b4dc-43b9-afa1-b1e754579c0c}
  uid: 988dbe2b-cc35-4910-a8ca-44869517ba35
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs: [127.0.0.1]
    joinConfiguration:
      nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: myrtle-cp}
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1}
      type: RollingUpdate
  version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T16:19:42Z', message: Failed to get etcd members, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: Available}
  - {lastTransitionTime: '2027-01-02T16:14:13Z', message: '', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T16:15:37Z', message: '', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: '', observedGeneration: 1, reason: ConnectionDown, status: Unknown, type: EtcdClusterHealthy}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: '', observedGeneration: 1, reason: ConnectionDown, status: Unknown, type: ControlPlaneComponentsHealthy}
  - {lastTransitionTime: '2027-01-02T16:14:01Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T16:14:01Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T16:14:01Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T16:14:15Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T16:22:40Z', message: "* Machine myrtle-cp-fgx2g:\n  * NodeHealthy: ConnectionDown\n  * NodeKubeadmLabelsAndTaintsSet: ConnectionDown\n  * Control plane components: ConnectionDown\n\
      \  * EtcdMemberHealthy: ConnectionDown", observedGeneration: 1, reason: ReadyUnknown, status: Unknown, type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T16:14:01Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T16:14:00Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T16:14:01Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T16:15:41Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:15:37Z', status: 'True', type: Available}
      - {lastTransitionTime: '2027-01-02T16:14:13Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T16:15:37Z', status: 'True', type: ControlPlaneComponentsHealthy}
      - {lastTransitionTime: '2027-01-02T16:15:38Z', status: 'True', type: EtcdClusterHealthy}
      - {lastTransitionTime: '2027-01-02T16:14:15Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T16:14:19Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T16:15:41Z', status: 'True', type: Resized}
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  initialization: {controlPlaneInitialized: true}
  observedGeneration: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=myrtle,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.33.1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  annotations: {example.com/team: team-m, inmemorycluster.infrastructure.cluster.x-k8s.io/listener: team-m/myrtle}
  creationTimestamp: '2027-01-02T16:13:56Z'
  finalizers: [dockercluster.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: myrtle}
  name: myrtle
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: myrtle, uid: 505f9b11-b4dc-43b9-afa1-b1e754579c0c}
  uid: 8c97a1da-c3bb-4e49-8850-118a63a762df
spec:
  backend:
    inMemory: {}
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20013}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T16:13:59Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: myrtle-cp}
  creationTimestamp: '2027-01-02T16:14:14Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: myrtle-cp}
  name: myrtle-cp-fgx2g
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: myrtle-cp-fgx2g, uid: bb09926c-fdb6-487d-9aab-17dbf4f8bd34}
  uid: eac044cd-5cd2-4897-ac61-4c49954e1c3f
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
  providerID: in-memory://myrtle-cp-fgx2g
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T16:15:06Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T16:15:06Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: APIServerProvisioned}
  - {lastTransitionTime: '2027-01-02T16:15:05Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: EtcdProvisioned}
  - {lastTransitionTime: '2027-01-02T16:15:01Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T16:14:48Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T16:14:17Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T16:15:06Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:15:06Z', status: 'True', type: APIServerProvisioned}
      - {lastTransitionTime: '2027-01-02T16:15:05Z', status: 'True', type: EtcdProvisioned}
      - {lastTransitionTime: '2027-01-02T16:15:01Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T16:14:48Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: myrtle-md-0}
  creationTimestamp: '2027-01-02T16:14:23Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: myrtle, cluster.x-k8s.io/deployment-name: myrtle-md-0, cluster.x-k8s.io/set-name: myrtle-md-0-t5gpc, machine-template-hash: 4080473383-t5gpc}
  name: myrtle-md-0-t5gpc-mkh59
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: myrtle-md-0-t5gpc-mkh59, uid: a54143ee-fa35-4cbb-8736-dfebb0ab78d9}
  uid: 64f2ad6d-2ec1-4253-97f5-2bf1da69a09d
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
  providerID: in-memory://myrtle-md-0-t5gpc-mkh59
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T16:16:23Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T16:16:23Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T16:16:09Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T16:14:25Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T16:16:23Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:16:23Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T16:16:09Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T16:13:56Z'
  generation: 1
  name: myrtle-cp
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: myrtle, uid: 505f9b11-b4dc-43b9-afa1-b1e754579c0c}
  uid: 90def290-f127-4d7c-9bcd-8ce0bd86f656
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
  creationTimestamp: '2027-01-02T16:13:56Z'
  generation: 1
  name: myrtle-md-0
  namespace: team-m
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: myrtle, uid: 505f9b11-b4dc-43b9-afa1-b1e754579c0c}
  uid: 26f495e3-6fe6-487a-aeba-2dec602b1b30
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
  creationTimestamp: '2027-01-02T16:13:55Z'
  labels: {kubernetes.io/metadata.name: team-m}
  name: team-m
  uid: 27751384-60d5-4abc-b3c1-e9013416da53
spec:
  finalizers: [kubernetes]
status: {phase: Active}
