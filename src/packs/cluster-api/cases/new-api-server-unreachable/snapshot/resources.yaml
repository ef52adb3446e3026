apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 4
  name: ginkgo
  namespace: team-g
  uid: ff9fb249-b0b9-4df2-ad33-d80d70c276de
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20004}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: ginkgo-cp}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: ginkgo}
  paused: false
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: "* RemoteConnectionProbe: Remote connection probe failed\n* ControlPlaneAvailable: Control plane not yet initialized\n* WorkersAvailable:\n  * MachineDeployment\
      \ ginkgo-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)", observedGeneration: 4, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T16:08:04Z', message: Remote connection probe failed, observedGeneration: 4, reason: ProbeFailed, status: 'False', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:36:49Z', message: '', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Control plane not yet initialized, observedGeneration: 4, reason: NotInitialized, status: 'False', type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Control plane not yet initialized, observedGeneration: 4, reason: NotAvailable, status: 'False', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:12Z', message: '* MachineDeployment ginkgo-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 4,
    reason: NotAvailable, status: 'False', type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 4, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 4, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 4, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:06Z', message: '', observedGeneration: 4, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:50Z', message: "* Machine ginkgo-cp-k9hm2:\n  * NodeHealthy: Waiting for Cluster control plane to be initialized\n  * NodeKubeadmLabelsAndTaintsSet: Waiting for\
      \ Cluster control plane to be initialized\n  * Control plane components: Waiting for Cluster control plane to be initialized\n  * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized",
    observedGeneration: 4, reason: ReadyUnknown, status: Unknown, type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: "* Machine ginkgo-md-0-rn54p-qhmpp:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Waiting for Cluster control plane to be initialized\n\
      \    * CertificatesAvailable: Condition not yet reported\n  * InfrastructureReady:\n    * VMProvisioned: WaitingForControlPlaneInitialized\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy:\
      \ Waiting for Cluster control plane to be initialized", observedGeneration: 4, reason: NotReady, status: 'False', type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 4, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 4, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 4, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 4, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:06Z', reason: WaitingForControlPlane, severity: Info, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Waiting for control plane provider to indicate the control plane has been initialized, reason: WaitingForControlPlaneProviderInitialized, severity: Info,
        status: 'False', type: ControlPlaneInitialized}
      - {lastTransitionTime: '2027-01-02T15:33:06Z', reason: WaitingForControlPlane, severity: Info, status: 'False', type: ControlPlaneReady}
      - {lastTransitionTime: '2027-01-02T15:36:49Z', status: 'True', type: InfrastructureReady}
  initialization: {infrastructureProvisioned: true}
  observedGeneration: 4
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
  labels: {cluster.x-k8s.io/cluster-name: ginkgo}
  name: ginkgo-md-0
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ginkgo, uid: ff9fb249-b0b9-4df2-ad33-d80d70c276de}
  uid: 6d528244-1b73-4e69-bed7-a558443a7ab1
spec:
  clusterName: ginkgo
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      type: RollingUpdate
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/deployment-name: ginkgo-md-0}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/deployment-name: ginkgo-md-0}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: ginkgo-md-0}
      clusterName: ginkgo
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: ginkgo-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:12Z', message: '0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 1, reason: NotAvailable,
    status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: "* Machine ginkgo-md-0-rn54p-qhmpp:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Waiting for Cluster control plane to be initialized\n\
      \    * CertificatesAvailable: Condition not yet reported\n  * InfrastructureReady:\n    * VMProvisioned: WaitingForControlPlaneInitialized\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy:\
      \ Waiting for Cluster control plane to be initialized", observedGeneration: 1, reason: NotReady, status: 'False', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: 'Minimum availability requires 1 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: 'Minimum availability requires 1 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Available}
      - {lastTransitionTime: '2027-01-02T15:37:02Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: MachineSetReady}
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=ginkgo,cluster.x-k8s.io/deployment-name=ginkgo-md-0
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}
  creationTimestamp: '2027-01-02T15:36:54Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: ginkgo-cp}
  name: ginkgo-cp-k9hm2
  namespace: team-g
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: ginkgo-cp, uid: a6c7af54-0119-459e-b5b7-a89e5661818c}
  uid: 80bf05fd-dd2e-472f-9346-e17fecb937de
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: ginkgo-cp-k9hm2}
    dataSecretName: ginkgo-cp-k9hm2
  clusterName: ginkgo
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: ginkgo-cp-k9hm2}
  providerID: in-memory://ginkgo-cp-k9hm2
  readinessGates:
  - {conditionType: NodeKubeadmLabelsAndTaintsSet}
  - {conditionType: APIServerPodHealthy}
  - {conditionType: ControllerManagerPodHealthy}
  - {conditionType: SchedulerPodHealthy}
  - {conditionType: EtcdPodHealthy}
  - {conditionType: EtcdMemberHealthy}
  version: v1.33.1
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:50Z', message: '* NodeHealthy: Waiting for Cluster control plane to be initialized

      * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized

      * Control plane components: Waiting for Cluster control plane to be initialized

      * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized', observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:36:59Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:37:49Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 3, reason: InspectionFailed, status: Unknown, type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 3, reason: InspectionFailed, status: Unknown, type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 3, reason: InspectionFailed, status: Unknown, type: NodeKubeadmLabelsAndTaintsSet}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 3, reason: InspectionFailed, status: Unknown, type: EtcdPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 3, reason: InspectionFailed, status: Unknown, type: EtcdMemberHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 3, reason: InspectionFailed, status: Unknown, type: APIServerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 3, reason: InspectionFailed, status: Unknown, type: ControllerManagerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 3, reason: InspectionFailed, status: Unknown, type: SchedulerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:36:59Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:03Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:37:50Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:42:25Z', status: 'True', type: NodeHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:42:25Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: ginkgo-cp-k9hm2}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: '2027-01-02T15:36:58Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/deployment-name: ginkgo-md-0, cluster.x-k8s.io/set-name: ginkgo-md-0-rn54p, machine-template-hash: 1605891613-rn54p}
  name: ginkgo-md-0-rn54p-qhmpp
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: ginkgo-md-0-rn54p, uid: 94457c1c-bfe4-40a9-926f-a841fd5be6d9}
  uid: 10650cc7-1cd3-44a4-baa5-95419a3124ad
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: ginkgo-md-0-rn54p-qhmpp}
  clusterName: ginkgo
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: ginkgo-md-0-rn54p-qhmpp}
  version: v1.33.1
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 1, reason: NotReady, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: "* BootstrapConfigReady:\n  * DataSecretAvailable: Waiting for Cluster control plane to be initialized\n  * CertificatesAvailable: Condition not\
      \ yet reported\n* InfrastructureReady:\n  * VMProvisioned: WaitingForControlPlaneInitialized\n  * NodeProvisioned: WaitingForVMProvisioned\n* NodeHealthy: Waiting for Cluster control plane to be initialized",
    observedGeneration: 1, reason: NotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '* DataSecretAvailable: Waiting for Cluster control plane to be initialized

      * CertificatesAvailable: Condition not yet reported', observedGeneration: 1, reason: NotReady, status: 'False', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '* VMProvisioned: WaitingForControlPlaneInitialized

      * NodeProvisioned: WaitingForVMProvisioned', observedGeneration: 1, reason: NotReady, status: 'False', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 1, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:36:58Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:02Z', message: 0 of 2 completed, reason: NotReady, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '* DataSecretAvailable: Waiting for Cluster control plane to be initialized

          * CertificatesAvailable: Condition not yet reported', reason: NotReady, status: 'False', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '* VMProvisioned: WaitingForControlPlaneInitialized

          * NodeProvisioned: WaitingForVMProvisioned', reason: NotReady, status: 'False', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:37:00Z', reason: WaitingForNodeRef, severity: Info, status: 'False', type: NodeHealthy}
  lastUpdated: '2027-01-02T15:37:01Z'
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
  labels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/deployment-name: ginkgo-md-0, machine-template-hash: 1605891613-rn54p}
  name: ginkgo-md-0-rn54p
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: ginkgo-md-0, uid: 6d528244-1b73-4e69-bed7-a558443a7ab1}
  uid: 94457c1c-bfe4-40a9-926f-a841fd5be6d9
spec:
  clusterName: ginkgo
  replicas: 1
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/deployment-name: ginkgo-md-0, machine-template-hash: 1605891613-rn54p}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/deployment-name: ginkgo-md-0, machine-template-hash: 1605891613-rn54p}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: ginkgo-md-0}
      clusterName: ginkgo
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: ginkgo-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:05Z', message: "* Machine ginkgo-md-0-rn54p-qhmpp:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Waiting for Cluster control plane to be initialized\n\
      \    * CertificatesAvailable: Condition not yet reported\n  * InfrastructureReady:\n    * VMProvisioned: WaitingForControlPlaneInitialized\n    * NodeProvisioned: WaitingForVMProvisioned\n  * NodeHealthy:\
      \ Waiting for Cluster control plane to be initialized", observedGeneration: 1, reason: NotReady, status: 'False', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:00Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:00Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:37:05Z', message: 0 of 1 completed, reason: NotReady @ Machine/ginkgo-md-0-rn54p-qhmpp, status: 'False', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:33:11Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      fullyLabeledReplicas: 1
      readyReplicas: 0
  observedGeneration: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=ginkgo,cluster.x-k8s.io/deployment-name=ginkgo-md-0,machine-template-hash=1605891613-rn54p
  upToDateReplicas: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  creationTimestamp: '2027-01-02T15:36:54Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: ginkgo-cp}
  name: ginkgo-cp-k9hm2
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: ginkgo-cp-k9hm2, uid: 80bf05fd-dd2e-472f-9346-e17fecb937de}
  uid: cfb78e12-95e7-415a-a096-ff9ccda3a4d3
spec:
  clusterConfiguration:
    apiServer:
      certSANs: [127.0.0.1]
    controlPlaneEndpoint: 127.0.0.1:20004
    featureGates: {ControlPlaneKubeletLocalMode: true}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:36:59Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:59Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:36:59Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: ginkgo-cp-k9hm2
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
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: ginkgo-md-0}
  creationTimestamp: '2027-01-02T15:36:57Z'
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/deployment-name: ginkgo-md-0, cluster.x-k8s.io/set-name: ginkgo-md-0-rn54p, machine-template-hash: 1605891613-rn54p}
  name: ginkgo-md-0-rn54p-qhmpp
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: ginkgo-md-0-rn54p-qhmpp, uid: 10650cc7-1cd3-44a4-baa5-95419a3124ad}
  uid: 3210c4ae-d59f-4881-b661-3acb098f920e
spec:
  joinConfiguration:
    nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:01Z', message: '* DataSecretAvailable: Waiting for Cluster control plane to be initialized

      * CertificatesAvailable: Condition not yet reported', observedGeneration: 1, reason: NotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:01Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: NotAvailable, status: 'False', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:01Z', reason: WaitingForControlPlaneAvailable, severity: Info, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:01Z', reason: WaitingForControlPlaneAvailable, severity: Info, status: 'False', type: DataSecretAvailable}
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: ginkgo-md-0
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ginkgo, uid: ff9fb249-b0b9-4df2-ad33-d80d70c276de}
  uid: 00909430-dac9-4fd8-9766-814dc1f1b6df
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
  labels: {cluster.x-k8s.io/cluster-name: ginkgo}
  name: ginkgo-cp
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ginkgo, uid: ff9fb249-b0b9-4df2-ad33-d80d70c276de}
  uid: a6c7af54-0119-459e-b5b7-a89e5661818c
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs: [127.0.0.1]
    joinConfiguration:
      nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: ginkgo-cp}
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1}
      type: RollingUpdate
  version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Control plane not yet initialized, observedGeneration: 1, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:36:54Z', message: '', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotInitialized, status: 'False', type: Initialized}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: ControlPlaneComponentsHealthy}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:50Z', message: "* Machine ginkgo-cp-k9hm2:\n  * NodeHealthy: Waiting for Cluster control plane to be initialized\n  * NodeKubeadmLabelsAndTaintsSet: Waiting for\
      \ Cluster control plane to be initialized\n  * Control plane components: Waiting for Cluster control plane to be initialized\n  * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized",
    observedGeneration: 1, reason: ReadyUnknown, status: Unknown, type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Scaling up control plane to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:36:54Z', reason: WaitingForKubeadmInit, severity: Info, status: 'False', type: Available}
      - {lastTransitionTime: '2027-01-02T15:36:54Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:36:55Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:37:02Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Scaling up control plane to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=ginkgo,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.33.1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  annotations: {example.com/team: g, inmemorycluster.infrastructure.cluster.x-k8s.io/listener: team-g/ginkgo}
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [dockercluster.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: ginkgo}
  name: ginkgo
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ginkgo, uid: ff9fb249-b0b9-4df2-ad33-d80d70c276de}
  uid: ced718eb-a9a3-4143-8a50-b87238587a90
spec:
  backend:
    inMemory: {}
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20004}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: ginkgo-cp}
  creationTimestamp: '2027-01-02T15:36:54Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: ginkgo-cp}
  name: ginkgo-cp-k9hm2
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: ginkgo-cp-k9hm2, uid: 80bf05fd-dd2e-472f-9346-e17fecb937de}
  uid: 44bdf857-c5d8-4e20-bd87-8508da67c9e9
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
  providerID: in-memory://ginkgo-cp-k9hm2
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:49Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:49Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: APIServerProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:48Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: EtcdProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:44Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:31Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:49Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:49Z', status: 'True', type: APIServerProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:48Z', status: 'True', type: EtcdProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:44Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:31Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: ginkgo-md-0}
  creationTimestamp: '2027-01-02T15:36:57Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: ginkgo, cluster.x-k8s.io/deployment-name: ginkgo-md-0, cluster.x-k8s.io/set-name: ginkgo-md-0-rn54p, machine-template-hash: 1605891613-rn54p}
  name: ginkgo-md-0-rn54p-qhmpp
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: ginkgo-md-0-rn54p-qhmpp, uid: 10650cc7-1cd3-44a4-baa5-95419a3124ad}
  uid: 48d6f3e5-f772-4924-8252-347251792dc6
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
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '* VMProvisioned: WaitingForControlPlaneInitialized

      * NodeProvisioned: WaitingForVMProvisioned', observedGeneration: 1, reason: NotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '', observedGeneration: 1, reason: WaitingForVMProvisioned, status: 'False', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:02Z', message: '', observedGeneration: 1, reason: WaitingForControlPlaneInitialized, status: 'False', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:01Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:02Z', message: 0 of 2 completed, reason: WaitingControlPlaneInitialized, severity: Info, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:02Z', reason: WaitingControlPlaneInitialized, severity: Info, status: 'False', type: VMProvisioned}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: ginkgo-cp
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ginkgo, uid: ff9fb249-b0b9-4df2-ad33-d80d70c276de}
  uid: c2453890-5591-46ae-965a-d0f8bc1b7310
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
  name: ginkgo-md-0
  namespace: team-g
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ginkgo, uid: ff9fb249-b0b9-4df2-ad33-d80d70c276de}
  uid: 90101f84-93f0-4f31-9bf5-5e8ff3847aae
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
  labels: {kubernetes.io/metadata.name: team-g}
  name: team-g
  uid: eba88013-f73b-42bc-afd6-3c6fa32ab6d3
spec:
  finalizers: [kubernetes]
status: {phase: Active}
