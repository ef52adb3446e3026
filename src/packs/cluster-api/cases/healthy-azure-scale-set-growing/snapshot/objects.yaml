apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: ruff
  namespace: fleet
  uid: 983d6b3d-c13d-4e78-86f3-a7ad3c59a103
  creationTimestamp: '2025-01-05T07:06:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: ruff-cp, namespace: fleet}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureCluster, name: ruff, namespace: fleet}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-01-05T07:12:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-01-05T07:12:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-01-05T07:12:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-01-05T07:07:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata:
  name: ruff
  namespace: fleet
  uid: 95e21780-c4ee-42ac-99c0-a3d7390d5024
  creationTimestamp: '2025-01-05T07:06:00Z'
  labels: {cluster.x-k8s.io/cluster-name: ruff}
  finalizers: [azurecluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: ruff, uid: 983d6b3d-c13d-4e78-86f3-a7ad3c59a103, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-01-05T07:07:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: ruff-cp
  namespace: fleet
  uid: a232498c-892d-4f8d-b99d-fe3c325f2c09
  creationTimestamp: '2025-01-05T07:06:00Z'
  labels: {cluster.x-k8s.io/cluster-name: ruff}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: ruff, uid: 983d6b3d-c13d-4e78-86f3-a7ad3c59a103, controller: true}
spec:
  replicas: 1
  version: v1.29.6
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachineTemplate, name: ruff-cp}
status:
  initialized: true
  ready: true
  replicas: 1
  readyReplicas: 1
  updatedReplicas: 1
  version: v1.29.6
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-01-05T07:12:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-01-05T07:12:00Z'}
  - {type: MachinesReady, status: 'True', lastTransitionTime: '2025-01-05T07:12:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2025-01-05T07:12:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: ruff-cp-6d6lg
  namespace: fleet
  uid: 206a0ebc-d2dd-4520-bee5-c1871db390f2
  creationTimestamp: '2025-01-05T07:07:00Z'
  labels: {cluster.x-k8s.io/cluster-name: ruff, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: ruff-cp, uid: a232498c-892d-4f8d-b99d-fe3c325f2c09, controller: true}
spec:
  clusterName: ruff
  version: v1.29.6
  providerID: azure://6cdaaed2-2fd7-4329-b05e-919ccd7a5e3d
  bootstrap: {dataSecretName: ruff-cp-6d6lg}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachine, name: ruff-cp-6d6lg, namespace: fleet}
status:
  phase: Running
  nodeRef: {kind: Node, name: ruff-cp-6d6lg}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-01-05T07:10:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-01-05T07:10:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-01-05T07:10:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-01-05T07:07:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata:
  name: ruff-cp-6d6lg
  namespace: fleet
  uid: b9c78359-cf13-4b84-8862-06c172bf140d
  creationTimestamp: '2025-01-05T07:07:00Z'
  labels: {cluster.x-k8s.io/cluster-name: ruff}
  finalizers: [azuremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: ruff-cp-6d6lg, uid: 206a0ebc-d2dd-4520-bee5-c1871db390f2, controller: true}
spec: {providerID: 'azure://6cdaaed2-2fd7-4329-b05e-919ccd7a5e3d'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-01-05T07:10:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: ruff-batch
  namespace: fleet
  uid: 170f3519-079c-478b-8540-9bfb6fcff5ca
  creationTimestamp: '2025-01-05T07:06:00Z'
  labels: {cluster.x-k8s.io/cluster-name: ruff}
  finalizers: [machinepool.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: ruff, uid: 983d6b3d-c13d-4e78-86f3-a7ad3c59a103}
spec:
  clusterName: ruff
  replicas: 8
  failureDomains: ['1', '2']
  template:
    spec:
      clusterName: ruff
      version: v1.29.6
      bootstrap: {dataSecretName: ruff-batch}
      infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachinePool, name: ruff-batch, namespace: fleet}
status:
  phase: ScalingUp
  replicas: 3
  readyReplicas: 3
  bootstrapReady: true
  infrastructureReady: true
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: ScaleSetScalingUp, lastTransitionTime: '2025-02-18T07:02:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-01-05T07:11:00Z'}
  - {type: InfrastructureReady, status: 'False', severity: Info, reason: ScaleSetScalingUp, lastTransitionTime: '2025-02-18T07:02:00Z'}
  - {type: ReplicasReady, status: 'False', severity: Info, reason: WaitingForReplicasReady, lastTransitionTime: '2025-02-18T07:02:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachinePool
metadata:
  name: ruff-batch
  namespace: fleet
  uid: d694c9aa-902c-45cb-bcae-05ef29072699
  creationTimestamp: '2025-01-05T07:06:00Z'
  labels: {cluster.x-k8s.io/cluster-name: ruff}
  finalizers: [azuremachinepool.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: ruff-batch, uid: 170f3519-079c-478b-8540-9bfb6fcff5ca, controller: true}
spec:
  location: westeurope
  template: {vmSize: Standard_D8s_v5}
status:
  ready: true
  replicas: 3
  provisioningState: Updating
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: ScaleSetScalingUp, lastTransitionTime: '2025-02-18T07:02:00Z'}
  - {type: ScaleSetRunning, status: 'False', severity: Info, reason: Updating, lastTransitionTime: '2025-02-18T07:02:00Z'}
  - {type: ScaleSetDesiredReplicas, status: 'False', severity: Info, reason: ScaleSetScalingUp, lastTransitionTime: '2025-02-18T07:02:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capz-controller-manager
  namespace: capz-system
  uid: e59628d5-df76-49f5-ba5a-b178e4372ec4
  creationTimestamp: '2025-02-09T07:06:00Z'
  generation: 1
  labels: {cluster.x-k8s.io/provider: infrastructure-azure}
spec:
  replicas: 1
  selector:
    matchLabels: {app: capz-controller-manager}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-02-09T07:06:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capz-controller-manager-mn8s88c8xl-w49c9
  namespace: capz-system
  uid: d8de4e9c-c93e-4ad2-bba5-b0ad5b4438db
  creationTimestamp: '2025-02-09T07:06:00Z'
  labels: {app: capz-controller-manager, cluster.x-k8s.io/provider: infrastructure-azure, pod-template-hash: mn8s88c8xl}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capz-controller-manager-mn8s88c8xl, uid: e97044a7-2a5a-4ee7-a46d-1c4634eb6248, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capz-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-02-09T07:06:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-02-09T07:06:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-02-09T07:06:12Z'}
