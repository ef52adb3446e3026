apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 3
  name: elder
  namespace: team-e
  uid: 4db675c1-d005-438a-98a4-4cc9e8f628cc
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20002}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: elder-cp}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: elder}
  paused: true
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:35Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:49Z', message: '', observedGeneration: 2, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:36:48Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:50Z', message: '', observedGeneration: 2, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T15:38:35Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:10Z', message: '', observedGeneration: 2, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:05Z', message: '', observedGeneration: 2, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:38:35Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 3, reason: Paused, status: 'True', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 2, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {availableReplicas: 1, desiredReplicas: 1, readyReplicas: 1, replicas: 1, upToDateReplicas: 1}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:50Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:50Z', status: 'True', type: ControlPlaneInitialized}
      - {lastTransitionTime: '2027-01-02T15:37:50Z', status: 'True', type: ControlPlaneReady}
      - {lastTransitionTime: '2027-01-02T15:36:48Z', status: 'True', type: InfrastructureReady}
  initialization: {controlPlaneInitialized: true, infrastructureProvisioned: true}
  observedGeneration: 2
  phase: Provisioned
  workers: {availableReplicas: 1, desiredReplicas: 1, readyReplicas: 1, replicas: 1, upToDateReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations: {machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:06Z'
  finalizers: [cluster.x-k8s.io/machinedeployment]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: elder}
  name: elder-md-0
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: elder, uid: 4db675c1-d005-438a-98a4-4cc9e8f628cc}
  uid: e47f3191-aeeb-4742-95c0-bb80291278a1
spec:
  clusterName: elder
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      type: RollingUpdate
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/deployment-name: elder-md-0}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/deployment-name: elder-md-0}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: elder-md-0}
      clusterName: elder
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: elder-md-0}
      version: v1.33.1
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:34Z', message: '', observedGeneration: 1, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:03Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:38:34Z', message: '', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 1, reason: Paused, status: 'True', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - {lastTransitionTime: '2027-01-02T15:38:33Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:38:33Z', status: 'True', type: Available}
      - {lastTransitionTime: '2027-01-02T15:38:33Z', status: 'True', type: MachineSetReady}
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=elder,cluster.x-k8s.io/deployment-name=elder-md-0
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}
  creationTimestamp: '2027-01-02T15:36:52Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: elder-cp}
  name: elder-cp-qtw5z
  namespace: team-e
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: elder-cp, uid: ccf48960-b569-4213-9df5-bc8840890550}
  uid: eed9f4c1-12e4-4be8-92ae-84de2e16a485
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: elder-cp-qtw5z}
    dataSecretName: elder-cp-qtw5z
  clusterName: elder
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: elder-cp-qtw5z}
  providerID: in-memory://elder-cp-qtw5z
  readinessGates:
  - {conditionType: NodeKubeadmLabelsAndTaintsSet}
  - {conditionType: APIServerPodHealthy}
  - {conditionType: ControllerManagerPodHealthy}
  - {conditionType: SchedulerPodHealthy}
  - {conditionType: EtcdPodHealthy}
  - {conditionType: EtcdMemberHealthy}
  version: v1.33.1
status:
  certificatesExpiryDate: '2028-01-02T15:37:45Z'
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:52Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:37:45Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:40Z', message: '', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Set, status: 'True', type: NodeKubeadmLabelsAndTaintsSet}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: EtcdPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Healthy, status: 'True', type: EtcdMemberHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
  - {lastTransitionTime: '2027-01-02T15:36:54Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 3, reason: Paused, status: 'True', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:36:54Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:36:57Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: APIServerPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:36:58Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControllerManagerPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdMemberHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdPodHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:45Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:37:49Z', status: 'True', type: NodeHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: SchedulerPodHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:37:49Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: elder-cp-qtw5z}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: '2027-01-02T15:36:58Z'
  finalizers: [machine.cluster.x-k8s.io]
  generation: 3
  labels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/deployment-name: elder-md-0, cluster.x-k8s.io/set-name: elder-md-0-7t7kv, machine-template-hash: 2803744608-7t7kv}
  name: elder-md-0-7t7kv-49zzz
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: elder-md-0-7t7kv, uid: 98ce861b-dcf1-4b54-aebb-01c26e1a072f}
  uid: ef0de009-f7b6-4243-ab77-b3369ca381a1
spec:
  bootstrap:
    configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: elder-md-0-7t7kv-49zzz}
    dataSecretName: elder-md-0-7t7kv-49zzz
  clusterName: elder
  deletion: {nodeDeletionTimeoutSeconds: 10}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: elder-md-0-7t7kv-49zzz}
  providerID: in-memory://elder-md-0-7t7kv-49zzz
  version: v1.33.1
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:34Z', message: '', observedGeneration: 3, reason: Available, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:38:34Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
  - {lastTransitionTime: '2027-01-02T15:38:33Z', message: '', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:38:33Z', message: '', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
  - {lastTransitionTime: '2027-01-02T15:38:33Z', message: '', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 3, reason: Paused, status: 'True', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: BootstrapReady}
      - {lastTransitionTime: '2027-01-02T15:38:34Z', reason: Ready, status: 'True', type: InfrastructureReady}
      - {lastTransitionTime: '2027-01-02T15:38:33Z', status: 'True', type: NodeHealthy}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  lastUpdated: '2027-01-02T15:38:33Z'
  nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}
  nodeRef: {name: elder-md-0-7t7kv-49zzz}
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations: {cluster.x-k8s.io/disable-machine-create: 'false', machinedeployment.clusters.x-k8s.io/desired-replicas: '1', machinedeployment.clusters.x-k8s.io/max-replicas: '2', machinedeployment.clusters.x-k8s.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:33:09Z'
  finalizers: [cluster.x-k8s.io/machineset]
  generation: 1
  labels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/deployment-name: elder-md-0, machine-template-hash: 2803744608-7t7kv}
  name: elder-md-0-7t7kv
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: elder-md-0, uid: e47f3191-aeeb-4742-95c0-bb80291278a1}
  uid: 98ce861b-dcf1-4b54-aebb-01c26e1a072f
spec:
  clusterName: elder
  replicas: 1
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/deployment-name: elder-md-0, machine-template-hash: 2803744608-7t7kv}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/deployment-name: elder-md-0, machine-template-hash: 2803744608-7t7kv}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: elder-md-0}
      clusterName: elder
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: elder-md-0}
      version: v1.33.1
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:37:00Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:38:34Z', message: '', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 1, reason: Paused, status: 'True', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:11Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - {lastTransitionTime: '2027-01-02T15:38:33Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:00Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:37:53Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:38:33Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=elder,cluster.x-k8s.io/deployment-name=elder-md-0,machine-template-hash=2803744608-7t7kv
  upToDateReplicas: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations: {machine.cluster.x-k8s.io/certificates-expiry: '2028-01-02T15:37:45Z'}
  creationTimestamp: '2027-01-02T15:36:52Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: elder-cp}
  name: elder-cp-qtw5z
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: elder-cp-qtw5z, uid: eed9f4c1-12e4-4be8-92ae-84de2e16a485}
  uid: a0100e1f-025a-4a05-b48d-8ae74a9ff570
spec:
  clusterConfiguration:
    apiServer:
      certSANs: [127.0.0.1]
    controlPlaneEndpoint: 127.0.0.1:20002
    featureGates: {ControlPlaneKubeletLocalMode: true}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:36:56Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 2, reason: Paused, status: 'True', type: Paused}
  dataSecretName: elder-cp-qtw5z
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
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: elder-md-0}
  creationTimestamp: '2027-01-02T15:36:57Z'
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/deployment-name: elder-md-0, cluster.x-k8s.io/set-name: elder-md-0-7t7kv, machine-template-hash: 2803744608-7t7kv}
  name: elder-md-0-7t7kv-49zzz
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: elder-md-0-7t7kv-49zzz, uid: ef0de009-f7b6-4243-ab77-b3369ca381a1}
  uid: deda2943-4da2-4604-bc1f-eb0cc1b5307e
spec:
  joinConfiguration:
    discovery:
      bootstrapToken: {apiServerEndpoint: '127.0.0.1:20002'}
    nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
  - {lastTransitionTime: '2027-01-02T15:37:51Z', message: '', observedGeneration: 2, reason: Available, status: 'True', type: DataSecretAvailable}
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 2, reason: Paused, status: 'True', type: Paused}
  dataSecretName: elder-md-0-7t7kv-49zzz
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
  name: elder-md-0
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: elder, uid: 4db675c1-d005-438a-98a4-4cc9e8f628cc}
  uid: d01c7d82-4473-479e-ab44-1a6880382434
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
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: elder}
  name: elder-cp
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: elder, uid: 4db675c1-d005-438a-98a4-4cc9e8f628cc}
  uid: ccf48960-b569-4213-9df5-bc8840890550
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs: [127.0.0.1]
    joinConfiguration:
      nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: elder-cp}
  replicas: 1
  rollout:
    strategy:
      rollingUpdate: {maxSurge: 1}
      type: RollingUpdate
  version: v1.34.0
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
  - {lastTransitionTime: '2027-01-02T15:36:52Z', message: '', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:37:52Z', message: '', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 2, reason: Paused, status: 'True', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:09Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:50Z', status: 'True', type: Available}
      - {lastTransitionTime: '2027-01-02T15:36:51Z', status: 'True', type: CertificatesAvailable}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: ControlPlaneComponentsHealthy}
      - {lastTransitionTime: '2027-01-02T15:37:51Z', status: 'True', type: EtcdClusterHealthy}
      - {lastTransitionTime: '2027-01-02T15:36:52Z', status: 'True', type: MachinesCreated}
      - {lastTransitionTime: '2027-01-02T15:36:58Z', status: 'True', type: MachinesReady}
      - {lastTransitionTime: '2027-01-02T15:37:52Z', status: 'True', type: Resized}
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  initialization: {controlPlaneInitialized: true}
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=elder,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.33.1
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  annotations: {example.com/team: e, inmemorycluster.infrastructure.cluster.x-k8s.io/listener: team-e/elder}
  creationTimestamp: '2027-01-02T15:33:04Z'
  finalizers: [dockercluster.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: elder}
  name: elder
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: elder, uid: 4db675c1-d005-438a-98a4-4cc9e8f628cc}
  uid: bc7602ab-f2e5-4a84-9ee4-37a95123c0a8
spec:
  backend:
    inMemory: {}
  controlPlaneEndpoint: {host: 127.0.0.1, port: 20002}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 2, reason: Paused, status: 'True', type: Paused}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: elder-cp}
  creationTimestamp: '2027-01-02T15:36:52Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: elder-cp}
  name: elder-cp-qtw5z
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: elder-cp-qtw5z, uid: eed9f4c1-12e4-4be8-92ae-84de2e16a485}
  uid: 35d7e378-cd6a-48bd-ad95-d8d573b969d5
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
  providerID: in-memory://elder-cp-qtw5z
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:37:45Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:37:45Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: APIServerProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:45Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: EtcdProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:40Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:37:26Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 2, reason: Paused, status: 'True', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:37:45Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:37:45Z', status: 'True', type: APIServerProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:45Z', status: 'True', type: EtcdProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:40Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:37:26Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations: {cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io, cluster.x-k8s.io/cloned-from-name: elder-md-0}
  creationTimestamp: '2027-01-02T15:36:57Z'
  finalizers: [dockermachine.infrastructure.cluster.x-k8s.io]
  generation: 2
  labels: {cluster.x-k8s.io/cluster-name: elder, cluster.x-k8s.io/deployment-name: elder-md-0, cluster.x-k8s.io/set-name: elder-md-0-7t7kv, machine-template-hash: 2803744608-7t7kv}
  name: elder-md-0-7t7kv-49zzz
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: elder-md-0-7t7kv-49zzz, uid: ef0de009-f7b6-4243-ab77-b3369ca381a1}
  uid: 579a2c31-fe03-47ea-a784-46b7ca851d00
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
  providerID: in-memory://elder-md-0-7t7kv-49zzz
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:38:33Z', message: '', observedGeneration: 2, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2027-01-02T15:38:33Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: NodeProvisioned}
  - {lastTransitionTime: '2027-01-02T15:38:21Z', message: '', observedGeneration: 2, reason: Provisioned, status: 'True', type: VMProvisioned}
  - {lastTransitionTime: '2027-01-02T15:38:47Z', message: Cluster spec.paused is set to true, observedGeneration: 2, reason: Paused, status: 'True', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:38:33Z', status: 'True', type: Ready}
      - {lastTransitionTime: '2027-01-02T15:38:33Z', status: 'True', type: NodeProvisioned}
      - {lastTransitionTime: '2027-01-02T15:38:21Z', status: 'True', type: VMProvisioned}
  initialization: {provisioned: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: elder-cp
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: elder, uid: 4db675c1-d005-438a-98a4-4cc9e8f628cc}
  uid: dc373fb0-9355-4588-8932-1edd37da98b8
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
  name: elder-md-0
  namespace: team-e
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: elder, uid: 4db675c1-d005-438a-98a4-4cc9e8f628cc}
  uid: b433a338-f403-442f-b15f-725e00a1927a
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
  labels: {kubernetes.io/metadata.name: team-e}
  name: team-e
  uid: 31203780-8e5f-4845-8f3e-ccc7eada8f76
spec:
  finalizers: [kubernetes]
status: {phase: Active}
