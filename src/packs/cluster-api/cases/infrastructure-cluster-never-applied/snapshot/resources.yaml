apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 1
  name: ilex
  namespace: team-i
  uid: 5b701b00-dd29-43f6-a41a-5e10d3ff9efa
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: ilex-cp}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: ilex}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: "* RemoteConnectionProbe: Remote connection not established yet\n* InfrastructureReady: DevCluster does not exist\n* ControlPlaneAvailable: Control\
      \ plane not yet initialized\n* WorkersAvailable:\n  * MachineDeployment ilex-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)", observedGeneration: 1,
    reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Remote connection not established yet, observedGeneration: 1, reason: ProbeFailed, status: 'False', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: DevCluster does not exist, observedGeneration: 1, reason: ObjectDoesNotExist, status: 'False', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Control plane not yet initialized, observedGeneration: 1, reason: NotInitialized, status: 'False', type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Control plane not yet initialized, observedGeneration: 1, reason: NotAvailable, status: 'False', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:12Z', message: '* MachineDeployment ilex-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 1,
    reason: NotAvailable, status: 'False', type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '* KubeadmControlPlane ilex-cp: Scaling up from 0 to 1 replicas

      * MachineDeployment ilex-md-0: Scaling up from 0 to 1 replicas', observedGeneration: 1, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 0, upToDateReplicas: 0}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:06Z', reason: WaitingForControlPlane, severity: Info, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Waiting for control plane provider to indicate the control plane has been initialized, reason: WaitingForControlPlaneProviderInitialized, severity: Info,
        status: 'False', type: ControlPlaneInitialized}
      - {lastTransitionTime: '2027-01-02T15:33:06Z', reason: WaitingForControlPlane, severity: Info, status: 'False', type: ControlPlaneReady}
  observedGeneration: 1
  phase: Provisioning
  workers: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 0, upToDateReplicas: 0}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations: {machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:05Z'
  finalizers: [cluster.x-k8s.io/machinedeployment]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: ilex}
  name: ilex-md-0
  namespace: team-i
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ilex, uid: 5b701b00-dd29-43f6-a41a-5e10d3ff9efa}
  uid: 7513d880-3344-45e0-9cba-99384c8e12a3
spec:
  clusterName: ilex
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      type: RollingUpdate
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: ilex, cluster.x-k8s.io/deployment-name: ilex-md-0}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: ilex, cluster.x-k8s.io/deployment-name: ilex-md-0}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: ilex-md-0}
      clusterName: ilex
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: ilex-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:12Z', message: '0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 1, reason: NotAvailable,
    status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Scaling up from 0 to 1 replicas, observedGeneration: 1, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: 'Minimum availability requires 1 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: 'Minimum availability requires 1 replicas, current 0 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Available}
      - {lastTransitionTime: '2027-01-02T15:33:12Z', message: KubeadmControlPlane team-i/ilex-cp is provisioning ("ControlPlaneIsStable" preflight check failed), reason: PreflightCheckFailed, severity: Error,
        status: 'False', type: MachineSetReady}
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 0
  observedGeneration: 1
  phase: ScalingUp
  readyReplicas: 0
  replicas: 0
  selector: cluster.x-k8s.io/cluster-name=ilex,cluster.x-k8s.io/deployment-name=ilex-md-0
  upToDateReplicas: 0
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations: {cluster.x-k8s.io/disable-machine-create: 'false', machinedeployment.clusters.x-k8s.io/desired-replicas: '1', machinedeployment.clusters.x-k8s.io/max-replicas: '2', machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:09Z'
  finalizers: [cluster.x-k8s.io/machineset]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: ilex, cluster.x-k8s.io/deployment-name: ilex-md-0, machine-template-hash: 904403572-6r5kq}
  name: ilex-md-0-6r5kq
  namespace: team-i
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: ilex-md-0, uid: 7513d880-3344-45e0-9cba-99384c8e12a3}
  uid: 66176a9a-fb46-4060-859e-2ff538c266aa
spec:
  clusterName: ilex
  replicas: 1
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: ilex, cluster.x-k8s.io/deployment-name: ilex-md-0, machine-template-hash: 904403572-6r5kq}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: ilex, cluster.x-k8s.io/deployment-name: ilex-md-0, machine-template-hash: 904403572-6r5kq}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: ilex-md-0}
      clusterName: ilex
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: ilex-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: 'Scaling up from 0 to 1 replicas is blocked because:

      * KubeadmControlPlane team-i/ilex-cp is provisioning ("ControlPlaneIsStable" preflight check failed)', observedGeneration: 1, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:11Z', message: KubeadmControlPlane team-i/ilex-cp is provisioning ("ControlPlaneIsStable" preflight check failed), reason: PreflightCheckFailed, severity: Error,
        status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:11Z', message: KubeadmControlPlane team-i/ilex-cp is provisioning ("ControlPlaneIsStable" preflight check failed), reason: PreflightCheckFailed, severity: Error,
        status: 'False', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:33:11Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:33:11Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      fullyLabeledReplicas: 0
      readyReplicas: 0
  observedGeneration: 1
  readyReplicas: 0
  replicas: 0
  selector: cluster.x-k8s.io/cluster-name=ilex,cluster.x-k8s.io/deployment-name=ilex-md-0,machine-template-hash=904403572-6r5kq
  upToDateReplicas: 0
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: ilex-md-0
  namespace: team-i
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ilex, uid: 5b701b00-dd29-43f6-a41a-5e10d3ff9efa}
  uid: b0443265-6d0c-4c9f-b542-a430df1b37b5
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
  labels: {cluster.x-k8s.io/cluster-name: ilex}
  name: ilex-cp
  namespace: team-i
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ilex, uid: 5b701b00-dd29-43f6-a41a-5e10d3ff9efa}
  uid: 67063424-7749-4245-9574-a92f7f10f147
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs: [127.0.0.1]
    joinConfiguration:
      nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: ilex-cp}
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
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotInitialized, status: 'False', type: Initialized}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Waiting for Cluster status.infrastructureReady to be true, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Waiting for Cluster status.infrastructureReady to be true, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: ControlPlaneComponentsHealthy}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Scaling up from 0 to 1 replicas, observedGeneration: 1, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Scaling up control plane to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:09Z', message: Scaling up control plane to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      readyReplicas: 0
      unavailableReplicas: 0
      updatedReplicas: 0
  readyReplicas: 0
  replicas: 0
  selector: cluster.x-k8s.io/cluster-name=ilex,cluster.x-k8s.io/control-plane
  upToDateReplicas: 0
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  generation: 1
  name: ilex-cp
  namespace: team-i
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ilex, uid: 5b701b00-dd29-43f6-a41a-5e10d3ff9efa}
  uid: d12d01b1-0a80-4aee-827e-35d6bd8036d2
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
  name: ilex-md-0
  namespace: team-i
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ilex, uid: 5b701b00-dd29-43f6-a41a-5e10d3ff9efa}
  uid: b31f6d8b-c480-4b73-9409-f0142574faf5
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
  labels: {kubernetes.io/metadata.name: team-i}
  name: team-i
  uid: 994a5b6b-a7f4-4702-9608-164f892164ab
spec:
  finalizers: [kubernetes]
status: {phase: Active}
