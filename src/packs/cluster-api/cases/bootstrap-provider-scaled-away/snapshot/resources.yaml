apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 4
  name: larch
  namespace: team-l
  uid: ab1514df-d72e-428d-8b67-23d114bfe5fe
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20007}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: larch-cp}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: larch}
  paused: false
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T16:35:16Z', message: "* WorkersAvailable:\n  * MachineDeployment larch-md-0: 1 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas\
      \ is 3)", observedGeneration: 4, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 4, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:36:49Z', message: '', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 4, reason: Available, status: 'True', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T16:35:16Z', message: '* MachineDeployment larch-md-0: 1 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)', observedGeneration: 4,
    reason: NotAvailable, status: 'False', type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 4, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 4, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 4, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T16:35:16Z', message: '* MachineDeployment larch-md-0: Scaling up from 1 to 3 replicas', observedGeneration: 4, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:53Z', message: '', observedGeneration: 4, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:38:37Z', message: '', observedGeneration: 4, reason: Ready, status: 'True', type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 4, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 4, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 4, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 4, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {availableReplicas: 1, desiredReplicas: 1, readyReplicas: 1, replicas: 1, upToDateReplicas: 1}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControlPlaneInitialized}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControlPlaneReady}
      - {lastTransitionTime: '2027-01-02T15:36:49Z', status: 'True', type: InfrastructureReady}
  initialization: {controlPlaneInitialized: true, infrastructureProvisioned: true}
  observedGeneration: 4
  phase: Provisioned
  workers: {availableReplicas: 1, desiredReplicas: 3, readyReplicas: 1, replicas: 1, upToDateReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations: {machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:05Z'
  finalizers: [cluster.x-k8s.io/machinedeployment]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: larch}
  name: larch-md-0
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: larch, uid: ab1514df-d72e-428d-8b67-23d114bfe5fe}
  uid: 9ad1e169-bd31-4a72-964d-4e395fef2dbc
spec:
  clusterName: larch
  replicas: 3
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      type: RollingUpdate
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/deployment-name: larch-md-0}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/deployment-name: larch-md-0}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: larch-md-0}
      clusterName: larch
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: larch-md-0}
      version: v1.33.1
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T16:35:15Z', message: '1 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)', observedGeneration: 2, reason: NotAvailable,
    status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 2, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 2, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T16:35:15Z', message: Scaling up from 1 to 3 replicas, observedGeneration: 2, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:38:37Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 2, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - {lastTransitionTime: '2027-01-02T16:35:15Z', message: 'Minimum availability requires 3 replicas, current 1 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:35:15Z', message: 'Minimum availability requires 3 replicas, current 1 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Available}
      - {lastTransitionTime: '2027-01-02T16:35:17Z', message: 'failed to create BootstrapConfig: failed to apply KubeadmConfig: Internal error occurred: failed calling webhook "validation.kubeadmconfig.bootstrap.cluster.x-k8s.io":
          failed to call webhook: Post "https://capi-kubeadm-bootstrap-webhook-service.capi-kubeadm-bootstrap-system.svc:9443/validate-bootstrap-cluster-x-k8s-io-v1beta2-kubeadmconfig?timeout=30s": dial
          tcp 127.128.0.11:9443: connect: connection refused', reason: BootstrapTemplateCloningFailed, severity: Error, status: 'False', type: MachineSetReady}
      readyReplicas: 1
      unavailableReplicas: 2
      updatedReplicas: 1
  observedGeneration: 2
  phase: ScalingUp
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=larch,cluster.x-k8s.io/deployment-name=larch-md-0
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}
  creationTimestamp: '2027-01-02T15:36:53Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: larch-cp}
  name: larch-cp-sf8vg
  namespace: team-l
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: larch-cp, uid: df1d86b1-ef0f-4427-b379-90797d59645f}
  uid: 7f53b7f0-1770-4086-ad84-ec8a42002e65
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: larch-cp-sf8vg}
    dataSecretName: larch-cp-sf8vg
  clusterName: larch
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: larch-cp-sf8vg}
  providerID: in-memory://larch-cp-sf8vg
  readinessGates:
  - {conditionType: NodeKubeadmLabelsAndTaintsSet}
  - {conditionType: APIServerPodHealthy}
  - {conditionType: ControllerManagerPodHealthy}
  - {conditionType: SchedulerPodHealthy}
  - {conditionType: EtcdPodHealthy}
  - {conditionType: EtcdMemberHealthy}
  version: v1.33.1
status:
  certificatesExpiryDate: '2028-01-02T15:37:48Z'
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:53Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:37:48Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:44Z', message: '', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Set, status: 'True', type: NodeKubeadmLabelsAndTaintsSet}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: EtcdPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Healthy, status: 'True', type: EtcdMemberHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:36:55Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:36:58Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: APIServerPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:36:59Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControllerManagerPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdMemberHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:48Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:37:50Z', status: 'True', type: NodeHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: SchedulerPodHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:37:50Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: larch-cp-sf8vg}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: '2027-01-02T15:37:01Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/deployment-name: larch-md-0, cluster.x-k8s.io/set-name: larch-md-0-qjhrw, machine-template-hash: 2834574696-qjhrw}
  name: larch-md-0-qjhrw-rvgsm
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: larch-md-0-qjhrw, uid: d358ac00-8d6f-4802-81a2-3775a47aacd4}
  uid: f85b71bd-ac41-482f-943b-35e01a559a6e
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: larch-md-0-qjhrw-rvgsm}
    dataSecretName: larch-md-0-qjhrw-rvgsm
  clusterName: larch
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: larch-md-0-qjhrw-rvgsm}
  providerID: in-memory://larch-md-0-qjhrw-rvgsm
  version: v1.33.1
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:37Z', message: '', observedGeneration: 3, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:38:37Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:38:36Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:38:36Z', message: '', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:38:36Z', message: '', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:37:04Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:54Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:38:37Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:38:36Z', status: 'True', type: NodeHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:38:36Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: larch-md-0-qjhrw-rvgsm}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations: {cluster.x-k8s.io/disable-machine-create: 'false', machinedeployment.clusters.x-k8s.io/desired-replicas: '3', machinedeployment.clusters.x-k8s.io/max-replicas: '4', machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:09Z'
  finalizers: [cluster.x-k8s.io/machineset]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/deployment-name: larch-md-0, machine-template-hash: 2834574696-qjhrw}
  name: larch-md-0-qjhrw
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: larch-md-0, uid: 9ad1e169-bd31-4a72-964d-4e395fef2dbc}
  uid: d358ac00-8d6f-4802-81a2-3775a47aacd4
spec:
  clusterName: larch
  replicas: 3
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/deployment-name: larch-md-0, machine-template-hash: 2834574696-qjhrw}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/deployment-name: larch-md-0, machine-template-hash: 2834574696-qjhrw}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: larch-md-0}
      clusterName: larch
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: larch-md-0}
      version: v1.33.1
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 2, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 2, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T16:35:16Z', message: Scaling up from 1 to 3 replicas, observedGeneration: 2, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:38:37Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 2, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - {lastTransitionTime: '2027-01-02T16:35:16Z', message: 'failed to create BootstrapConfig: failed to apply KubeadmConfig: Internal error occurred: failed calling webhook "validation.kubeadmconfig.bootstrap.cluster.x-k8s.io":
          failed to call webhook: Post "https://capi-kubeadm-bootstrap-webhook-service.capi-kubeadm-bootstrap-system.svc:9443/validate-bootstrap-cluster-x-k8s-io-v1beta2-kubeadmconfig?timeout=30s": dial
          tcp 127.128.0.11:9443: connect: connection refused', reason: BootstrapTemplateCloningFailed, severity: Error, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T16:35:16Z', message: 'failed to create BootstrapConfig: failed to apply KubeadmConfig: Internal error occurred: failed calling webhook "validation.kubeadmconfig.bootstrap.cluster.x-k8s.io":
          failed to call webhook: Post "https://capi-kubeadm-bootstrap-webhook-service.capi-kubeadm-bootstrap-system.svc:9443/validate-bootstrap-cluster-x-k8s-io-v1beta2-kubeadmconfig?timeout=30s": dial
          tcp 127.128.0.11:9443: connect: connection refused', reason: BootstrapTemplateCloningFailed, severity: Error, status: 'False', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T16:35:16Z', message: Scaling up MachineSet to 3 replicas (actual 1), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=larch,cluster.x-k8s.io/deployment-name=larch-md-0,machine-template-hash=2834574696-qjhrw
  upToDateReplicas: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T15:37:48Z'}
  creationTimestamp: '2027-01-02T15:36:53Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: larch-cp}
  name: larch-cp-sf8vg
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: larch-cp-sf8vg, uid: 7f53b7f0-1770-4086-ad84-ec8a42002e65}
  uid: 690b9a24-ff2d-4d83-a2d4-55f178591709
spec:
  clusterConfiguration:
    apiServer:
      certSANs: [127.0.0.1]
    controlPlaneEndpoint: 127.0.0.1:20007
    featureGates: {ControlPlaneKubeletLocalMode: true}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:36:57Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: larch-cp-sf8vg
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
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: larch-md-0}
  creationTimestamp: '2027-01-02T15:36:59Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/deployment-name: larch-md-0, cluster.x-k8s.io/set-name: larch-md-0-qjhrw, machine-template-hash: 2834574696-qjhrw}
  name: larch-md-0-qjhrw-rvgsm
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: larch-md-0-qjhrw-rvgsm, uid: f85b71bd-ac41-482f-943b-35e01a559a6e}
  uid: 49f8df33-b22d-4638-9224-2c5983112af8
spec:
  joinConfiguration:
    discovery:
      bootstrapToken: {apiServerEndpoint: '127.0.0.1:20007'}
    nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  dataSecretName: larch-md-0-qjhrw-rvgsm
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
  name: larch-md-0
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: larch, uid: ab1514df-d72e-428d-8b67-23d114bfe5fe}
  uid: 2fb0e9b9-ddb4-45c4-a24d-3de5f3e54876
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
  labels: {cluster.x-k8s.io/cluster-name: larch}
  name: larch-cp
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: larch, uid: ab1514df-d72e-428d-8b67-23d114bfe5fe}
  uid: df1d86b1-ef0f-4427-b379-90797d59645f
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs: [127.0.0.1]
    joinConfiguration:
      nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: larch-cp}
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
  - {lastTransitionTime: '2027-01-02T15:36:52Z', message: '', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:50Z', message: '', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 1, reason: Healthy, status: 'True', type: EtcdClusterHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:36:53Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:53Z', message: '', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:50Z', status: 'True', type: Available}
      - {lastTransitionTime: '2027-01-02T15:36:52Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControlPlaneComponentsHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdClusterHealthy}
      - {lastTransitionTime: '2027-01-02T15:36:53Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:37:03Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: Resized}
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  initialization: {controlPlaneInitialized: true}
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=larch,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.33.1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  annotations: {example.com/team: l, inmemorycluster.infrastructure.cluster.x-k8s.io/listener: team-l/larch}
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [dockercluster.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: larch}
  name: larch
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: larch, uid: ab1514df-d72e-428d-8b67-23d114bfe5fe}
  uid: 02bc97c2-d0ef-4497-ba87-d2f132837194
spec:
  backend:
    inMemory: {}
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20007}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: larch-cp}
  creationTimestamp: '2027-01-02T15:36:53Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: larch-cp}
  name: larch-cp-sf8vg
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: larch-cp-sf8vg, uid: 7f53b7f0-1770-4086-ad84-ec8a42002e65}
  uid: 123f2e39-ab18-4f5e-b19a-e4ce6d418b6c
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
  providerID: in-memory://larch-cp-sf8vg
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:48Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:48Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: APIServerProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:48Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: EtcdProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:44Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:30Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:48Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:48Z', status: 'True', type: APIServerProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:48Z', status: 'True', type: EtcdProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:44Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:30Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: larch-md-0}
  creationTimestamp: '2027-01-02T15:36:59Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/deployment-name: larch-md-0, cluster.x-k8s.io/set-name: larch-md-0-qjhrw, machine-template-hash: 2834574696-qjhrw}
  name: larch-md-0-qjhrw-rvgsm
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: larch-md-0-qjhrw-rvgsm, uid: f85b71bd-ac41-482f-943b-35e01a559a6e}
  uid: dbea89af-4e55-4b54-9f1a-0d284fc8d787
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
  providerID: in-memory://larch-md-0-qjhrw-rvgsm
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:36Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:38:36Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:38:22Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T16:35:00Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:38:36Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:38:36Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:38:22Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: larch-cp
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: larch, uid: ab1514df-d72e-428d-8b67-23d114bfe5fe}
  uid: 05174375-280a-412a-b07b-d686d601de6d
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
  name: larch-md-0
  namespace: team-l
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: larch, uid: ab1514df-d72e-428d-8b67-23d114bfe5fe}
  uid: 08f75675-a42d-4e58-9821-f117075007d5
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
  creationTimestamp: '2027-01-02T15:33:04Z'
  labels: {kubernetes.io/metadata.name: team-l}
  name: team-l
  uid: 46cff7fd-7686-40af-ad7d-3a959204850a
spec:
  finalizers: [kubernetes]
status: {phase: Active}
