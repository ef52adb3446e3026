apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:03Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 1
  name: quince
  namespace: orchard
  uid: 8896877c-cdc0-43d4-97ec-d3f9ad2a6d74
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: quince-cp}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: quince}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: "* RemoteConnectionProbe: Remote connection not established yet\n* InfrastructureReady: DevCluster status.initialization.provisioned is false\n\
      * ControlPlaneAvailable: Control plane not yet initialized\n* WorkersAvailable:\n  * MachineDeployment quince-md-0: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable\
      \ is 0, spec.replicas is 2)", observedGeneration: 1, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Remote connection not established yet, observedGeneration: 1, reason: ProbeFailed, status: 'False', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: DevCluster status.initialization.provisioned is false, observedGeneration: 1, reason: NotReady, status: 'False', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Control plane not yet initialized, observedGeneration: 1, reason: NotInitialized, status: 'False', type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Control plane not yet initialized, observedGeneration: 1, reason: NotAvailable, status: 'False', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:13Z', message: '* MachineDeployment quince-md-0: 0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)', observedGeneration: 1,
    reason: NotAvailable, status: 'False', type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '* KubeadmControlPlane quince-cp: Scaling up from 0 to 3 replicas

      * MachineDeployment quince-md-0: Scaling up from 0 to 2 replicas', observedGeneration: 1, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {availableReplicas: 0, desiredReplicas: 3, readyReplicas: 0, replicas: 0, upToDateReplicas: 0}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:06Z', reason: WaitingForControlPlane, severity: Info, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Waiting for control plane provider to indicate the control plane has been initialized, reason: WaitingForControlPlaneProviderInitialized, severity: Info,
        status: 'False', type: ControlPlaneInitialized}
      - {lastTransitionTime: '2027-01-02T15:33:06Z', reason: WaitingForControlPlane, severity: Info, status: 'False', type: ControlPlaneReady}
      - {lastTransitionTime: '2027-01-02T15:33:06Z', reason: WaitingForInfrastructure, severity: Info, status: 'False', type: InfrastructureReady}
  observedGeneration: 1
  phase: Provisioning
  workers: {availableReplicas: 0, desiredReplicas: 2, readyReplicas: 0, replicas: 0, upToDateReplicas: 0}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations: {machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [cluster.x-k8s.io/machinedeployment]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: quince}
  name: quince-md-0
  namespace: orchard
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: quince, uid: 8896877c-cdc0-43d4-97ec-d3f9ad2a6d74}
  uid: f4a10c5c-7194-4490-ad40-138ff6335e24
spec:
  clusterName: quince
  replicas: 2
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      type: RollingUpdate
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: quince, cluster.x-k8s.io/deployment-name: quince-md-0}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: quince, cluster.x-k8s.io/deployment-name: quince-md-0}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: quince-md-0}
      clusterName: quince
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: quince-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:12Z', message: '0 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)', observedGeneration: 1, reason: NotAvailable,
    status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: Scaling up from 0 to 2 replicas, observedGeneration: 1, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:08Z', message: 'Minimum availability requires 2 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:08Z', message: 'Minimum availability requires 2 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Available}
      - {lastTransitionTime: '2027-01-02T15:33:12Z', message: KubeadmControlPlane orchard/quince-cp is provisioning ("ControlPlaneIsStable" preflight check failed), reason: PreflightCheckFailed, severity: Error,
        status: 'False', type: MachineSetReady}
      readyReplicas: 0
      unavailableReplicas: 2
      updatedReplicas: 0
  observedGeneration: 1
  phase: ScalingUp
  readyReplicas: 0
  replicas: 0
  selector: cluster.x-k8s.io/cluster-name=quince,cluster.x-k8s.io/deployment-name=quince-md-0
  upToDateReplicas: 0
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: quince}
  name: quince-workers
  namespace: orchard
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: quince, uid: 8896877c-cdc0-43d4-97ec-d3f9ad2a6d74}
  uid: 536f959f-03af-49ab-8968-0f0c239309e0
spec:
  checks:
    nodeStartupTimeoutSeconds: 600
    unhealthyNodeConditions:
    - {status: Unknown, timeoutSeconds: 35, type: Ready}
    - {status: 'False', timeoutSeconds: 35, type: Ready}
  clusterName: quince
  remediation:
    triggerIf: {unhealthyLessThanOrEqualTo: 50%}
  selector:
    matchLabels: {cluster.x-k8s.io/deployment-name: quince-md-0}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:20Z', message: '', observedGeneration: 1, reason: RemediationAllowed, status: 'True', type: RemediationAllowed}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  currentHealthy: 0
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:20Z', status: 'True', type: RemediationAllowed}
  expectedMachines: 0
  observedGeneration: 1
  remediationsAllowed: 0
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations: {cluster.x-k8s.io/disable-machine-create: 'false', machinedeployment.clusters.x-k8s.io/desired-replicas: '2', machinedeployment.clusters.x-k8s.io/max-replicas: '3', machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:08Z'
  finalizers: [cluster.x-k8s.io/machineset]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: quince, cluster.x-k8s.io/deployment-name: quince-md-0, machine-template-hash: 1361604477-djz7b}
  name: quince-md-0-djz7b
  namespace: orchard
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: quince-md-0, uid: f4a10c5c-7194-4490-ad40-138ff6335e24}
  uid: 3d5aa65f-1834-42d4-804b-040b3b291702
spec:
  clusterName: quince
  replicas: 2
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: quince, cluster.x-k8s.io/deployment-name: quince-md-0, machine-template-hash: 1361604477-djz7b}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: quince, cluster.x-k8s.io/deployment-name: quince-md-0, machine-template-hash: 1361604477-djz7b}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: quince-md-0}
      clusterName: quince
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: quince-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: 'Scaling up from 0 to 2 replicas is blocked because:

      * KubeadmControlPlane orchard/quince-cp is provisioning ("ControlPlaneIsStable" preflight check failed)', observedGeneration: 1, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:10Z', message: KubeadmControlPlane orchard/quince-cp is provisioning ("ControlPlaneIsStable" preflight check failed), reason: PreflightCheckFailed, severity: Error,
        status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:10Z', message: KubeadmControlPlane orchard/quince-cp is provisioning ("ControlPlaneIsStable" preflight check failed), reason: PreflightCheckFailed, severity: Error,
        status: 'False', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:33:10Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:33:10Z', message: Scaling up MachineSet to 2 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      fullyLabeledReplicas: 0
      readyReplicas: 0
  observedGeneration: 1
  readyReplicas: 0
  replicas: 0
  selector: cluster.x-k8s.io/cluster-name=quince,cluster.x-k8s.io/deployment-name=quince-md-0,machine-template-hash=1361604477-djz7b
  upToDateReplicas: 0
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  generation: 1
  name: quince-md-0
  namespace: orchard
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: quince, uid: 8896877c-cdc0-43d4-97ec-d3f9ad2a6d74}
  uid: 1ae864b1-3156-4832-9e77-73ccb2f33276
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: quince}
  name: quince-cp
  namespace: orchard
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: quince, uid: 8896877c-cdc0-43d4-97ec-d3f9ad2a6d74}
  uid: 4386f1a6-abf8-4415-a069-e4cd6c62f4d7
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs: [127.0.0.1]
    joinConfiguration:
      nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: quince-cp}
  replicas: 3
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1}
      type: RollingUpdate
  version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Control plane not yet initialized, observedGeneration: 1, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotInitialized, status: 'False', type: Initialized}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Waiting for Cluster status.infrastructureReady to be true, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Waiting for Cluster status.infrastructureReady to be true, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: ControlPlaneComponentsHealthy}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Scaling up from 0 to 3 replicas, observedGeneration: 1, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Scaling up control plane to 3 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Scaling up control plane to 3 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      readyReplicas: 0
      unavailableReplicas: 0
      updatedReplicas: 0
  readyReplicas: 0
  replicas: 0
  selector: cluster.x-k8s.io/cluster-name=quince,cluster.x-k8s.io/control-plane
  upToDateReplicas: 0
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [dockercluster.infrastructure.cluster.x-k8s.io]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: quince}
  name: quince
  namespace: orchard
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: quince, uid: 8896877c-cdc0-43d4-97ec-d3f9ad2a6d74}
  uid: a1b8a4f0-85d4-4950-8555-81107a5fda92
spec:
  backend:
    inMemory: {}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  generation: 1
  name: quince-cp
  namespace: orchard
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: quince, uid: 8896877c-cdc0-43d4-97ec-d3f9ad2a6d74}
  uid: e11b4763-1137-4674-9fd2-6ad397aa70aa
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
  creationTimestamp: '2027-01-02T15:33:04Z'
  generation: 1
  name: quince-md-0
  namespace: orchard
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: quince, uid: 8896877c-cdc0-43d4-97ec-d3f9ad2a6d74}
  uid: 668cf982-db54-4752-aad4-71b831f33e31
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
  labels: {kubernetes.io/metadata.name: orchard}
  name: orchard
  uid: b7ff6b1d-f0f9-4073-bde4-0a21b625ab7c
spec:
  finalizers: [kubernetes]
status: {phase: Active}
