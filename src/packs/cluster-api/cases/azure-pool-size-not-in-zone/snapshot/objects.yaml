apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: heron
  namespace: fleet
  uid: 4737de91-e884-4be0-90c4-86a5d6f14011
  creationTimestamp: '2024-06-26T10:40:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: heron-cp, namespace: fleet}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureCluster, name: heron, namespace: fleet}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-06-26T10:46:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2024-06-26T10:46:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2024-06-26T10:46:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-06-26T10:41:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata:
  name: heron
  namespace: fleet
  uid: 4528c683-ca23-44a0-b4b9-d2716264e41a
  creationTimestamp: '2024-06-26T10:40:00Z'
  labels: {cluster.x-k8s.io/cluster-name: heron}
  finalizers: [azurecluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: heron, uid: 4737de91-e884-4be0-90c4-86a5d6f14011, controller: true}
spec:
  location: westeurope
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-06-26T10:41:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: heron-cp
  namespace: fleet
  uid: e6cd002a-7791-4767-a434-966eb0082123
  creationTimestamp: '2024-06-26T10:40:00Z'
  labels: {cluster.x-k8s.io/cluster-name: heron}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: heron, uid: 4737de91-e884-4be0-90c4-86a5d6f14011, controller: true}
spec:
  replicas: 1
  version: v1.29.6
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachineTemplate, name: heron-cp}
status:
  initialized: true
  ready: true
  replicas: 1
  readyReplicas: 1
  updatedReplicas: 1
  version: v1.29.6
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-06-26T10:46:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2024-06-26T10:46:00Z'}
  - {type: MachinesReady, status: 'True', lastTransitionTime: '2024-06-26T10:46:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2024-06-26T10:46:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: heron-cp-sdkcq
  namespace: fleet
  uid: 50c4a2bb-2191-441b-8a08-2dbb55fb7f9f
  creationTimestamp: '2024-06-26T10:41:00Z'
  labels: {cluster.x-k8s.io/cluster-name: heron, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: heron-cp, uid: e6cd002a-7791-4767-a434-966eb0082123, controller: true}
spec:
  clusterName: heron
  version: v1.29.6
  providerID: azure://bd3bab54-768f-4c79-a360-da787afc251c
  bootstrap: {dataSecretName: heron-cp-sdkcq}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachine, name: heron-cp-sdkcq, namespace: fleet}
status:
  phase: Running
  nodeRef: {kind: Node, name: heron-cp-sdkcq}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-06-26T10:44:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-06-26T10:44:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2024-06-26T10:44:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2024-06-26T10:41:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata:
  name: heron-cp-sdkcq
  namespace: fleet
  uid: 60468700-ee75-4b72-a6fd-5e3b8ada72dd
  creationTimestamp: '2024-06-26T10:41:00Z'
  labels: {cluster.x-k8s.io/cluster-name: heron}
  finalizers: [azuremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: heron-cp-sdkcq, uid: 50c4a2bb-2191-441b-8a08-2dbb55fb7f9f, controller: true}
spec: {providerID: 'azure://bd3bab54-768f-4c79-a360-da787afc251c'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-06-26T10:44:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: heron-general
  namespace: fleet
  uid: f2085f85-bd05-4308-ae9b-e60c1580e987
  creationTimestamp: '2024-06-26T10:40:00Z'
  labels: {cluster.x-k8s.io/cluster-name: heron}
  finalizers: [machinepool.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: heron, uid: 4737de91-e884-4be0-90c4-86a5d6f14011}
spec:
  clusterName: heron
  replicas: 2
  failureDomains: ['1', '2']
  template:
    spec:
      clusterName: heron
      version: v1.29.6
      bootstrap: {dataSecretName: heron-general}
      infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachinePool, name: heron-general, namespace: fleet}
status:
  phase: Running
  replicas: 2
  readyReplicas: 2
  bootstrapReady: true
  infrastructureReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-06-26T10:45:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2024-06-26T10:45:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-06-26T10:45:00Z'}
  - {type: ReplicasReady, status: 'True', lastTransitionTime: '2024-06-26T10:45:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachinePool
metadata:
  name: heron-general
  namespace: fleet
  uid: 1bba3ce7-fb91-43c7-bc7f-ed732a272995
  creationTimestamp: '2024-06-26T10:40:00Z'
  labels: {cluster.x-k8s.io/cluster-name: heron}
  finalizers: [azuremachinepool.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: heron-general, uid: f2085f85-bd05-4308-ae9b-e60c1580e987, controller: true}
spec:
  location: westeurope
  template: {vmSize: Standard_D4s_v5}
status:
  ready: true
  replicas: 2
  provisioningState: Succeeded
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-06-26T10:45:00Z'}
  - {type: ScaleSetRunning, status: 'True', lastTransitionTime: '2024-06-26T10:45:00Z'}
  - {type: ScaleSetDesiredReplicas, status: 'True', lastTransitionTime: '2024-06-26T10:45:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: heron-gpu
  namespace: fleet
  uid: e4df71f4-cce2-4e15-974c-1d30a5098645
  creationTimestamp: '2024-07-05T09:48:00Z'
  labels: {cluster.x-k8s.io/cluster-name: heron}
  finalizers: [machinepool.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: heron, uid: 4737de91-e884-4be0-90c4-86a5d6f14011}
spec:
  clusterName: heron
  replicas: 2
  failureDomains: ['1', '2', '3']
  template:
    spec:
      clusterName: heron
      version: v1.29.6
      bootstrap: {dataSecretName: heron-gpu}
      infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachinePool, name: heron-gpu, namespace: fleet}
status:
  phase: Provisioning
  bootstrapReady: true
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: WaitingForInfrastructure, lastTransitionTime: '2024-07-05T09:48:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2024-07-05T09:48:00Z'}
  - {type: InfrastructureReady, status: 'False', severity: Info, reason: WaitingForInfrastructure, lastTransitionTime: '2024-07-05T09:48:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachinePool
metadata:
  name: heron-gpu
  namespace: fleet
  uid: 01c91437-dc37-4928-ad53-af866139f484
  creationTimestamp: '2024-07-05T09:48:00Z'
  labels: {cluster.x-k8s.io/cluster-name: heron}
  finalizers: [azuremachinepool.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: heron-gpu, uid: e4df71f4-cce2-4e15-974c-1d30a5098645, controller: true}
spec:
  location: westeurope
  template: {vmSize: Standard_NC24ads_A100_v4}
status: {ready: false, replicas: 0}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capz-controller-manager
  namespace: capz-system
  uid: 9ce83893-e075-4f94-b52e-29a28cb29276
  creationTimestamp: '2024-06-23T10:40:00Z'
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2024-06-23T10:40:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capz-controller-manager-fnftwqln9c-clpss
  namespace: capz-system
  uid: f5062d7c-4423-4d17-bb24-fcbb4a24db7a
  creationTimestamp: '2024-06-23T10:40:00Z'
  labels: {app: capz-controller-manager, cluster.x-k8s.io/provider: infrastructure-azure, pod-template-hash: fnftwqln9c}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capz-controller-manager-fnftwqln9c, uid: 3ed598d3-bc23-486a-b1c4-e67bfc643f3a, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capz-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2024-06-23T10:40:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2024-06-23T10:40:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2024-06-23T10:40:12Z'}
