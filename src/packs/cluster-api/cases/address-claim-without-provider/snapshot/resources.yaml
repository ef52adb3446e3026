apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: LabMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: LabMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: fig-md-0}
  creationTimestamp: '2027-01-02T15:36:59Z'
  finalizers: [labmachine.infrastructure.cluster.x-k8s.io]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/deployment-name: fig-md-0, cluster.x-k8s.io/set-name: fig-md-0-5dtvm, machine-template-hash: 1594829666-5dtvm}
  name: fig-md-0-5dtvm-fsgzd
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: fig-md-0-5dtvm-fsgzd, uid: a8035a66-ab8c-4ee2-8ab8-f52d2ce0775d}
  uid: 92a52c9d-a761-4511-a3f0-e1be2bc3b7a7
spec: {pool: nodes}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:08Z', message: Waiting for 1 address claim to be bound, observedGeneration: 1, reason: WaitingForIPAddress, status: 'False', type: Ready}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: LabMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:06Z'
  generation: 1
  name: fig-md-0
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: fig, uid: 1276cda6-56cb-4270-acfc-4ad0e11c2ad5}
  uid: 02229dc3-9fce-4a7c-8110-2c72f5a64af7
spec:
  template:
    spec: {pool: nodes}
---
apiVersion: ipam.cluster.x-k8s.io/v1alpha2
kind: InClusterIPPool
metadata: {creationTimestamp: '2027-01-02T15:33:06Z', generation: 1, name: nodes, namespace: team-f, uid: b429b036-1f02-4e9b-82af-ba395be94529}
spec:
  addresses: [10.20.0.10-10.20.0.40]
  gateway: 10.20.0.1
  prefix: 24
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 2
  name: fig
  namespace: team-f
  uid: 1276cda6-56cb-4270-acfc-4ad0e11c2ad5
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20003}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: fig-cp}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: fig}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: "* WorkersAvailable:\n  * MachineDeployment fig-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas\
      \ is 1)", observedGeneration: 2, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:50Z', message: '', observedGeneration: 2, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:36:48Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:12Z', message: '* MachineDeployment fig-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 2,
    reason: NotAvailable, status: 'False', type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 2, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:06Z', message: '', observedGeneration: 2, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:53Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: "* Machine fig-md-0-5dtvm-fsgzd:\n  * InfrastructureReady: Waiting for 1 address claim to be bound\n  * NodeHealthy: Waiting for LabMachine to report\
      \ spec.providerID", observedGeneration: 2, reason: NotReady, status: 'False', type: WorkerMachinesReady}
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
  creationTimestamp: '2027-01-02T15:33:05Z'
  finalizers: [cluster.x-k8s.io/machinedeployment]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: fig}
  name: fig-md-0
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: fig, uid: 1276cda6-56cb-4270-acfc-4ad0e11c2ad5}
  uid: 7e0b8fef-539a-4cba-973f-e038467876d1
spec:
  clusterName: fig
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      type: RollingUpdate
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/deployment-name: fig-md-0}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/deployment-name: fig-md-0}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: fig-md-0}
      clusterName: fig
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachineTemplate, name: fig-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:12Z', message: '0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 1, reason: NotAvailable,
    status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:06Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: "* Machine fig-md-0-5dtvm-fsgzd:\n  * InfrastructureReady: Waiting for 1 address claim to be bound\n  * NodeHealthy: Waiting for LabMachine to report\
      \ spec.providerID", observedGeneration: 1, reason: NotReady, status: 'False', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: 'Minimum availability requires 1 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: 'Minimum availability requires 1 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Available}
      - {lastTransitionTime: '2027-01-02T15:37:06Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: MachineSetReady}
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=fig,cluster.x-k8s.io/deployment-name=fig-md-0
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}
  creationTimestamp: '2027-01-02T15:36:52Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: fig-cp}
  name: fig-cp-glvkz
  namespace: team-f
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: fig-cp, uid: 263427ca-3d23-4410-ab08-945ff893cc0e}
  uid: 8094f7cd-4293-4dd6-9444-c1cb7a27a98c
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: fig-cp-glvkz}
    dataSecretName: fig-cp-glvkz
  clusterName: fig
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: fig-cp-glvkz}
  providerID: in-memory://fig-cp-glvkz
  readinessGates:
  - {conditionType: NodeKubeadmLabelsAndTaintsSet}
  - {conditionType: APIServerPodHealthy}
  - {conditionType: ControllerManagerPodHealthy}
  - {conditionType: SchedulerPodHealthy}
  - {conditionType: EtcdPodHealthy}
  - {conditionType: EtcdMemberHealthy}
  version: v1.33.1
status:
  certificatesExpiryDate: '2028-01-02T15:37:43Z'
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:53Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:37:43Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:38Z', message: '', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Set, status: 'True', type: NodeKubeadmLabelsAndTaintsSet}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: EtcdPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Healthy, status: 'True', type: EtcdMemberHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:54Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:36:53Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:36:54Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:36:56Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: APIServerPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:36:58Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControllerManagerPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdMemberHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:43Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:37:50Z', status: 'True', type: NodeHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: SchedulerPodHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:37:50Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: fig-cp-glvkz}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: '2027-01-02T15:37:00Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/deployment-name: fig-md-0, cluster.x-k8s.io/set-name: fig-md-0-5dtvm, machine-template-hash: 1594829666-5dtvm}
  name: fig-md-0-5dtvm-fsgzd
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: fig-md-0-5dtvm, uid: 38d823cf-241f-4019-9547-dedf1be65e8f}
  uid: a8035a66-ab8c-4ee2-8ab8-f52d2ce0775d
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: fig-md-0-5dtvm-fsgzd}
    dataSecretName: fig-md-0-5dtvm-fsgzd
  clusterName: fig
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachine, name: fig-md-0-5dtvm-fsgzd}
  version: v1.33.1
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '', observedGeneration: 2, reason: NotReady, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '* InfrastructureReady: Waiting for 1 address claim to be bound

      * NodeHealthy: Waiting for LabMachine to report spec.providerID', observedGeneration: 2, reason: NotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: Waiting for 1 address claim to be bound, observedGeneration: 2, reason: WaitingForIPAddress, status: 'False', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: Waiting for LabMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: Waiting for LabMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '', observedGeneration: 2, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '', observedGeneration: 2, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:37:54Z', message: Waiting for 1 address claim to be bound, reason: WaitingForIPAddress, status: 'False', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:37:02Z', reason: WaitingForNodeRef, severity: Info, status: 'False', type: NodeHealthy}
  initialization: {bootstrapDataSecretCreated: true}
  lastUpdated: '2027-01-02T15:37:52Z'
  observedGeneration: 2
  phase: Provisioning
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations: {cluster.x-k8s.io/disable-machine-create: 'false', machinedeployment.clusters.x-k8s.io/desired-replicas: '1', machinedeployment.clusters.x-k8s.io/max-replicas: '2', machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:09Z'
  finalizers: [cluster.x-k8s.io/machineset]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/deployment-name: fig-md-0, machine-template-hash: 1594829666-5dtvm}
  name: fig-md-0-5dtvm
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: fig-md-0, uid: 7e0b8fef-539a-4cba-973f-e038467876d1}
  uid: 38d823cf-241f-4019-9547-dedf1be65e8f
spec:
  clusterName: fig
  replicas: 1
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/deployment-name: fig-md-0, machine-template-hash: 1594829666-5dtvm}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/deployment-name: fig-md-0, machine-template-hash: 1594829666-5dtvm}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: fig-md-0}
      clusterName: fig
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachineTemplate, name: fig-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:06Z', message: "* Machine fig-md-0-5dtvm-fsgzd:\n  * InfrastructureReady: Waiting for 1 address claim to be bound\n  * NodeHealthy: Waiting for LabMachine to report\
      \ spec.providerID", observedGeneration: 1, reason: NotReady, status: 'False', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:04Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:04Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:33:11Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      fullyLabeledReplicas: 1
      readyReplicas: 0
  observedGeneration: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=fig,cluster.x-k8s.io/deployment-name=fig-md-0,machine-template-hash=1594829666-5dtvm
  upToDateReplicas: 1
---
apiVersion: ipam.cluster.x-k8s.io/v1beta2
kind: IPAddressClaim
metadata:
  creationTimestamp: '2027-01-02T15:37:53Z'
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: fig}
  name: fig-md-0-5dtvm-fsgzd-0
  namespace: team-f
  ownerReferences:
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, controller: true, kind: LabMachine, name: fig-md-0-5dtvm-fsgzd, uid: 92a52c9d-a761-4511-a3f0-e1be2bc3b7a7}
  uid: e8e1a867-54bb-4db6-a06b-36e48444e552
spec:
  clusterName: fig
  poolRef: {apiGroup: ipam.cluster.x-k8s.io, kind: InClusterIPPool, name: nodes}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T15:37:43Z'}
  creationTimestamp: '2027-01-02T15:36:52Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: fig-cp}
  name: fig-cp-glvkz
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: fig-cp-glvkz, uid: 8094f7cd-4293-4dd6-9444-c1cb7a27a98c}
  uid: 7a915115-30d4-4320-a08a-8d1d60f6cee5
spec:
  clusterConfiguration:
    apiServer:
      certSANs: [127.0.0.1]
    controlPlaneEndpoint: 127.0.0.1:20003
    featureGates: {ControlPlaneKubeletLocalMode: true}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: fig-cp-glvkz
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:36:56Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:36:56Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:36:56Z', status: 'True', type: DataSecretAvailable}
  initialization: {dataSecretCreated: true}
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: fig-md-0}
  creationTimestamp: '2027-01-02T15:36:59Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/deployment-name: fig-md-0, cluster.x-k8s.io/set-name: fig-md-0-5dtvm, machine-template-hash: 1594829666-5dtvm}
  name: fig-md-0-5dtvm-fsgzd
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: fig-md-0-5dtvm-fsgzd, uid: a8035a66-ab8c-4ee2-8ab8-f52d2ce0775d}
  uid: dc635e79-f6a1-4fa1-8810-84c2fb0e14fe
spec:
  joinConfiguration:
    discovery:
      bootstrapToken: {apiServerEndpoint: '127.0.0.1:20003'}
    nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: fig-md-0-5dtvm-fsgzd
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: DataSecretAvailable}
  initialization: {dataSecretCreated: true}
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: fig-md-0
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: fig, uid: 1276cda6-56cb-4270-acfc-4ad0e11c2ad5}
  uid: b5f0f74a-8a58-4aae-b19c-3fe0652e1dd3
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
  labels: {cluster.x-k8s.io/cluster-name: fig}
  name: fig-cp
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: fig, uid: 1276cda6-56cb-4270-acfc-4ad0e11c2ad5}
  uid: 263427ca-3d23-4410-ab08-945ff893cc0e
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs: [127.0.0.1]
    joinConfiguration:
      nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: fig-cp}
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
  - {lastTransitionTime: '2027-01-02T15:36:51Z', message: '', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:50Z', message: '', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 1, reason: Healthy, status: 'True', type: EtcdClusterHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:36:53Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:50Z', status: 'True', type: Available}
      - {lastTransitionTime: '2027-01-02T15:36:51Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControlPlaneComponentsHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdClusterHealthy}
      - {lastTransitionTime: '2027-01-02T15:36:53Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:36:57Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: Resized}
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  initialization: {controlPlaneInitialized: true}
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=fig,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.33.1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  annotations: {example.com/team: f, inmemorycluster.infrastructure.cluster.x-k8s.io/listener: team-f/fig}
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [dockercluster.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: fig}
  name: fig
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: fig, uid: 1276cda6-56cb-4270-acfc-4ad0e11c2ad5}
  uid: d49edede-3894-4f5f-9598-172c7be8d1f1
spec:
  backend:
    inMemory: {}
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20003}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: fig-cp}
  creationTimestamp: '2027-01-02T15:36:52Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: fig, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: fig-cp}
  name: fig-cp-glvkz
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: fig-cp-glvkz, uid: 8094f7cd-4293-4dd6-9444-c1cb7a27a98c}
  uid: 87e2a576-3b36-4bfa-a3d3-4d8488454157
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
  providerID: in-memory://fig-cp-glvkz
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:43Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:43Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: APIServerProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:43Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: EtcdProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:38Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:25Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:43Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:43Z', status: 'True', type: APIServerProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:43Z', status: 'True', type: EtcdProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:38Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:25Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: fig-cp
  namespace: team-f
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: fig, uid: 1276cda6-56cb-4270-acfc-4ad0e11c2ad5}
  uid: 7e426341-da89-411c-a2ae-15231189d714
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
metadata: {creationTimestamp: '2027-01-02T15:33:05Z', generation: 1, name: fig-md-0, namespace: team-f, uid: dee0129b-28d3-4f00-a3c1-5b04aaaa39bb}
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
  labels: {kubernetes.io/metadata.name: team-f}
  name: team-f
  uid: 514d1e9a-1c9c-41ca-8846-e8fdaad3ed22
spec:
  finalizers: [kubernetes]
status: {phase: Active}
