apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: dunlin
  namespace: ci
  uid: c83277e5-53ea-4b98-ae1a-7052482f9406
  creationTimestamp: '2024-02-05T18:51:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: dunlin-cp, namespace: ci}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereCluster, name: dunlin, namespace: ci}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-02-05T18:57:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2024-02-05T18:57:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2024-02-05T18:57:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-02-05T18:52:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereCluster
metadata:
  name: dunlin
  namespace: ci
  uid: f580376a-d948-49ef-8a6d-eea485f6f817
  creationTimestamp: '2024-02-05T18:51:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dunlin}
  finalizers: [vspherecluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: dunlin, uid: c83277e5-53ea-4b98-ae1a-7052482f9406, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-02-05T18:52:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: dunlin-cp
  namespace: ci
  uid: 344b50de-eeaf-4fd7-9a27-6b28d64db811
  creationTimestamp: '2024-02-05T18:51:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dunlin}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: dunlin, uid: c83277e5-53ea-4b98-ae1a-7052482f9406, controller: true}
spec:
  replicas: 1
  version: v1.29.6
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachineTemplate, name: dunlin-cp}
status:
  initialized: true
  ready: true
  replicas: 1
  readyReplicas: 1
  updatedReplicas: 1
  version: v1.29.6
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-02-05T18:57:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2024-02-05T18:57:00Z'}
  - {type: MachinesReady, status: 'True', lastTransitionTime: '2024-02-05T18:57:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2024-02-05T18:57:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: dunlin-cp-fx2g7
  namespace: ci
  uid: 395862ea-2887-4004-9f9c-824bb25ede4f
  creationTimestamp: '2024-02-05T18:52:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dunlin, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: dunlin-cp, uid: 344b50de-eeaf-4fd7-9a27-6b28d64db811, controller: true}
spec:
  clusterName: dunlin
  version: v1.29.6
  providerID: vsphere://eff54d20-d295-47b6-aaa8-041ae4d2fb97
  bootstrap: {dataSecretName: dunlin-cp-fx2g7}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: dunlin-cp-fx2g7, namespace: ci}
status:
  phase: Running
  nodeRef: {kind: Node, name: dunlin-cp-fx2g7}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-02-05T18:55:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-02-05T18:55:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2024-02-05T18:55:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2024-02-05T18:52:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata:
  name: dunlin-cp-fx2g7
  namespace: ci
  uid: 6b8a69f2-03ca-4903-8008-2cf55d9e8f98
  creationTimestamp: '2024-02-05T18:52:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dunlin}
  finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: dunlin-cp-fx2g7, uid: 395862ea-2887-4004-9f9c-824bb25ede4f, controller: true}
spec: {providerID: 'vsphere://eff54d20-d295-47b6-aaa8-041ae4d2fb97'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-02-05T18:55:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: dunlin-md-0
  namespace: ci
  uid: 50a60c12-3a1e-40ce-9888-58e716eeb35c
  creationTimestamp: '2024-02-05T18:51:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dunlin}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: dunlin, uid: c83277e5-53ea-4b98-ae1a-7052482f9406}
spec:
  clusterName: dunlin
  replicas: 2
  template:
    spec: {clusterName: dunlin, version: v1.29.6}
status:
  replicas: 2
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 2
  unavailableReplicas: 1
  phase: ScalingUp
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 1 available', lastTransitionTime: '2024-02-05T18:51:00Z'}
  - {type: Available, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 1 available', lastTransitionTime: '2024-02-05T18:51:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: dunlin-md-0-67dmh
  namespace: ci
  uid: 82968058-ab79-4a5c-8093-b95e90bbdf00
  creationTimestamp: '2024-02-05T18:51:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dunlin, cluster.x-k8s.io/deployment-name: dunlin-md-0}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: dunlin-md-0, uid: 50a60c12-3a1e-40ce-9888-58e716eeb35c, controller: true}
spec: {clusterName: dunlin, replicas: 2}
status:
  replicas: 2
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 2 replicas (actual 1), lastTransitionTime: '2024-02-05T18:51:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 2 replicas (actual 1), lastTransitionTime: '2024-02-05T18:51:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: dunlin-md-0-67dmh-6pwrm
  namespace: ci
  uid: e5fa4dc7-5d8b-4e80-8f52-0abc29e4cefd
  creationTimestamp: '2024-02-05T18:57:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dunlin, cluster.x-k8s.io/deployment-name: dunlin-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: dunlin-md-0-67dmh, uid: 82968058-ab79-4a5c-8093-b95e90bbdf00, controller: true}
spec:
  clusterName: dunlin
  version: v1.29.6
  providerID: vsphere://a42e4029-8f67-4c17-87bb-cd8a85da5f66
  bootstrap: {dataSecretName: dunlin-md-0-67dmh-6pwrm}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: dunlin-md-0-67dmh-6pwrm, namespace: ci}
status:
  phase: Running
  nodeRef: {kind: Node, name: dunlin-md-0-67dmh-6pwrm}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-02-05T19:00:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-02-05T19:00:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2024-02-05T19:00:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2024-02-05T18:57:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata:
  name: dunlin-md-0-67dmh-6pwrm
  namespace: ci
  uid: ecc6fc42-ca8d-427d-b925-53ca53b791fe
  creationTimestamp: '2024-02-05T18:57:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dunlin}
  finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: dunlin-md-0-67dmh-6pwrm, uid: e5fa4dc7-5d8b-4e80-8f52-0abc29e4cefd, controller: true}
spec: {providerID: 'vsphere://a42e4029-8f67-4c17-87bb-cd8a85da5f66'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-02-05T19:00:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: dunlin-md-0-67dmh-b5pjl
  namespace: ci
  uid: b1ebf364-8960-42aa-8a81-8a2615d45204
  creationTimestamp: '2024-02-05T18:57:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dunlin, cluster.x-k8s.io/deployment-name: dunlin-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: dunlin-md-0-67dmh, uid: 82968058-ab79-4a5c-8093-b95e90bbdf00, controller: true}
spec:
  clusterName: dunlin
  version: v1.29.6
  providerID: vsphere://a3c8686f-3ab9-442d-b0e3-1d9449ca9dc2
  bootstrap: {dataSecretName: dunlin-md-0-67dmh-b5pjl}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: dunlin-md-0-67dmh-b5pjl, namespace: ci}
status:
  phase: Provisioned
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-02-05T19:00:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-02-05T19:00:00Z'}
  - {type: NodeHealthy, status: 'False', severity: Warning, reason: NodeProvisioning, lastTransitionTime: '2024-02-05T19:00:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2024-02-05T18:57:00Z'}
  bootstrapReady: true
  infrastructureReady: true
  addresses:
  - {type: ExternalIP, address: 192.0.2.87}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata:
  name: dunlin-md-0-67dmh-b5pjl
  namespace: ci
  uid: 5e714da7-6dd0-4e50-93a1-8cd8198372e6
  creationTimestamp: '2024-02-05T18:57:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dunlin}
  finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: dunlin-md-0-67dmh-b5pjl, uid: b1ebf364-8960-42aa-8a81-8a2615d45204, controller: true}
spec: {providerID: 'vsphere://a3c8686f-3ab9-442d-b0e3-1d9449ca9dc2'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-02-05T19:00:00Z'}
  addresses:
  - {type: ExternalIP, address: 192.0.2.87}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capi-controller-manager
  namespace: capi-system
  uid: fd21c81a-540b-4618-a303-4b1379f3aade
  creationTimestamp: '2024-01-27T21:31:00Z'
  generation: 1
  labels: {cluster.x-k8s.io/provider: cluster-api}
spec:
  replicas: 1
  selector:
    matchLabels: {app: capi-controller-manager}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2024-01-27T21:31:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capi-controller-manager-4gg5k5zdgz-pqxdc
  namespace: capi-system
  uid: 0b206acc-9691-4b44-a6e3-a9068252cc95
  creationTimestamp: '2024-01-27T21:31:00Z'
  labels: {app: capi-controller-manager, cluster.x-k8s.io/provider: cluster-api, pod-template-hash: 4gg5k5zdgz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capi-controller-manager-4gg5k5zdgz, uid: e762a86d-ce88-4374-b247-13af9c05f0b6, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capi-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2024-01-27T21:31:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2024-01-27T21:31:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2024-01-27T21:31:12Z'}
