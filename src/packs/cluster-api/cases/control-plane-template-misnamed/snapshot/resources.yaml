apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 2
  name: juniper
  namespace: team-j
  uid: 45cc849f-3be4-4a6e-8615-89d61ef7a70e
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20006}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: juniper-cp}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: juniper}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: "* RemoteConnectionProbe: Remote connection probe failed\n* ControlPlaneAvailable: Control plane not yet initialized\n* WorkersAvailable:\n  * MachineDeployment\
      \ juniper-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)", observedGeneration: 2, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Remote connection probe failed, observedGeneration: 2, reason: ProbeFailed, status: 'False', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:36:49Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Control plane not yet initialized, observedGeneration: 2, reason: NotInitialized, status: 'False', type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Control plane not yet initialized, observedGeneration: 2, reason: NotAvailable, status: 'False', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:12Z', message: '* MachineDeployment juniper-md-0: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)', observedGeneration: 2,
    reason: NotAvailable, status: 'False', type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 2, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: "* KubeadmControlPlane juniper-cp:\n  * Scaling up from 0 to 1 replicas is blocked because:\n    * DevMachineTemplate does not exist\n* MachineDeployment\
      \ juniper-md-0: Scaling up from 0 to 1 replicas", observedGeneration: 2, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NoReplicas, status: 'True', type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NoReplicas, status: 'True', type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NoReplicas, status: 'True', type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NoReplicas, status: 'True', type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 0, upToDateReplicas: 0}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:06Z', reason: WaitingForControlPlane, severity: Info, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Waiting for control plane provider to indicate the control plane has been initialized, reason: WaitingForControlPlaneProviderInitialized, severity: Info,
        status: 'False', type: ControlPlaneInitialized}
      - {lastTransitionTime: '2027-01-02T15:33:06Z', reason: WaitingForControlPlane, severity: Info, status: 'False', type: ControlPlaneReady}
      - {lastTransitionTime: '2027-01-02T15:36:49Z', status: 'True', type: InfrastructureReady}
  initialization: {infrastructureProvisioned: true}
  observedGeneration: 2
  phase: Provisioned
  workers: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 0, upToDateReplicas: 0}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations: {machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:05Z'
  finalizers: [cluster.x-k8s.io/machinedeployment]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: juniper}
  name: juniper-md-0
  namespace: team-j
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: juniper, uid: 45cc849f-3be4-4a6e-8615-89d61ef7a70e}
  uid: dc7cf488-42aa-4d11-9fc5-11f64e6360b2
spec:
  clusterName: juniper
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      type: RollingUpdate
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: juniper, cluster.x-k8s.io/deployment-name: juniper-md-0}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: juniper, cluster.x-k8s.io/deployment-name: juniper-md-0}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: juniper-md-0}
      clusterName: juniper
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: juniper-md-0}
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
      - {lastTransitionTime: '2027-01-02T15:33:12Z', message: KubeadmControlPlane team-j/juniper-cp is provisioning ("ControlPlaneIsStable" preflight check failed), reason: PreflightCheckFailed, severity: Error,
        status: 'False', type: MachineSetReady}
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 0
  observedGeneration: 1
  phase: ScalingUp
  readyReplicas: 0
  replicas: 0
  selector: cluster.x-k8s.io/cluster-name=juniper,cluster.x-k8s.io/deployment-name=juniper-md-0
  upToDateReplicas: 0
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations: {cluster.x-k8s.io/disable-machine-create: 'false', machinedeployment.clusters.x-k8s.io/desired-replicas: '1', machinedeployment.clusters.x-k8s.io/max-replicas: '2', machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:09Z'
  finalizers: [cluster.x-k8s.io/machineset]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: juniper, cluster.x-k8s.io/deployment-name: juniper-md-0, machine-template-hash: 2794699989-rrc6j}
  name: juniper-md-0-rrc6j
  namespace: team-j
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: juniper-md-0, uid: dc7cf488-42aa-4d11-9fc5-11f64e6360b2}
  uid: 9a6d1e36-a792-417b-b967-2f2dc0e37f35
spec:
  clusterName: juniper
  replicas: 1
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: juniper, cluster.x-k8s.io/deployment-name: juniper-md-0, machine-template-hash: 2794699989-rrc6j}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: juniper, cluster.x-k8s.io/deployment-name: juniper-md-0, machine-template-hash: 2794699989-rrc6j}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: juniper-md-0}
      clusterName: juniper
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: juniper-md-0}
      version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: 'Scaling up from 0 to 1 replicas is blocked because:

      * KubeadmControlPlane team-j/juniper-cp is provisioning ("ControlPlaneIsStable" preflight check failed)', observedGeneration: 1, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:11Z', message: KubeadmControlPlane team-j/juniper-cp is provisioning ("ControlPlaneIsStable" preflight check failed), reason: PreflightCheckFailed, severity: Error,
        status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:11Z', message: KubeadmControlPlane team-j/juniper-cp is provisioning ("ControlPlaneIsStable" preflight check failed), reason: PreflightCheckFailed, severity: Error,
        status: 'False', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:33:11Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:33:11Z', message: Scaling up MachineSet to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      fullyLabeledReplicas: 0
      readyReplicas: 0
  observedGeneration: 1
  readyReplicas: 0
  replicas: 0
  selector: cluster.x-k8s.io/cluster-name=juniper,cluster.x-k8s.io/deployment-name=juniper-md-0,machine-template-hash=2794699989-rrc6j
  upToDateReplicas: 0
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: juniper-md-0
  namespace: team-j
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: juniper, uid: 45cc849f-3be4-4a6e-8615-89d61ef7a70e}
  uid: 2c87dfc3-5f52-4d09-8b21-095cabeb80fe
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
  labels: {cluster.x-k8s.io/cluster-name: juniper}
  name: juniper-cp
  namespace: team-j
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: juniper, uid: 45cc849f-3be4-4a6e-8615-89d61ef7a70e}
  uid: 66adf3a1-3d76-48c1-91f7-d68b7128fb49
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs: [127.0.0.1]
    joinConfiguration:
      nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: juniper-control-plane}
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1}
      type: RollingUpdate
  version: v1.33.1
status:
  availableReplicas: 0
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: Control plane not yet initialized, observedGeneration: 1, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NotInitialized, status: 'False', type: Initialized}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: 'Scaling up from 0 to 1 replicas is blocked because:

      * DevMachineTemplate does not exist', observedGeneration: 1, reason: ScalingUp, status: 'True', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NoReplicas, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:07Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:08Z', message: Scaling up control plane to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:33:08Z', message: Scaling up control plane to 1 replicas (actual 0), reason: ScalingUp, severity: Warning, status: 'False', type: Resized}
      readyReplicas: 0
      unavailableReplicas: 0
      updatedReplicas: 0
  readyReplicas: 0
  replicas: 0
  selector: cluster.x-k8s.io/cluster-name=juniper,cluster.x-k8s.io/control-plane
  upToDateReplicas: 0
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  annotations: {example.com/team: j, inmemorycluster.infrastructure.cluster.x-k8s.io/listener: team-j/juniper}
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [dockercluster.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: juniper}
  name: juniper
  namespace: team-j
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: juniper, uid: 45cc849f-3be4-4a6e-8615-89d61ef7a70e}
  uid: 50913a22-1ea2-4d08-9ca2-fe241a97e26c
spec:
  backend:
    inMemory: {}
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20006}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata: {creationTimestamp: '2027-01-02T15:33:04Z', generation: 1, name: juniper-cp, namespace: team-j, uid: d30048d0-0f1a-492a-9e8d-3aad5cf84036}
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
  name: juniper-md-0
  namespace: team-j
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: juniper, uid: 45cc849f-3be4-4a6e-8615-89d61ef7a70e}
  uid: 3062b668-fcd0-485f-8784-0a2cefcd4a4a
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
  labels: {kubernetes.io/metadata.name: team-j}
  name: team-j
  uid: 2e154039-d928-4686-8076-813f7d450c9a
spec:
  finalizers: [kubernetes]
status: {phase: Active}
