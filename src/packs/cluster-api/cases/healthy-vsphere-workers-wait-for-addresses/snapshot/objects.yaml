apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: avocet
  namespace: prod
  uid: c38fc659-35b4-4744-af8f-9cf09ee844c8
  creationTimestamp: '2025-03-03T09:14:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: avocet-cp, namespace: prod}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereCluster, name: avocet, namespace: prod}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-03T09:20:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-03-03T09:20:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-03-03T09:20:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-03-03T09:15:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereCluster
metadata:
  name: avocet
  namespace: prod
  uid: f4a32d63-8143-44f0-90a5-35ac7b4535d2
  creationTimestamp: '2025-03-03T09:14:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet}
  finalizers: [vspherecluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: avocet, uid: c38fc659-35b4-4744-af8f-9cf09ee844c8, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-03T09:15:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: avocet-cp
  namespace: prod
  uid: d8c2db80-f5c8-4d99-affc-322b975f32e9
  creationTimestamp: '2025-03-03T09:14:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: avocet, uid: c38fc659-35b4-4744-af8f-9cf09ee844c8, controller: true}
spec:
  replicas: 1
  version: v1.29.6
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachineTemplate, name: avocet-cp}
status:
  initialized: true
  ready: true
  replicas: 1
  readyReplicas: 1
  updatedReplicas: 1
  version: v1.29.6
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-03T09:20:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-03-03T09:20:00Z'}
  - {type: MachinesReady, status: 'True', lastTransitionTime: '2025-03-03T09:20:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2025-03-03T09:20:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: avocet-cp-pk4jv
  namespace: prod
  uid: a35e0be1-9c66-489c-a311-054197763e64
  creationTimestamp: '2025-03-03T09:15:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: avocet-cp, uid: d8c2db80-f5c8-4d99-affc-322b975f32e9, controller: true}
spec:
  clusterName: avocet
  version: v1.29.6
  providerID: vsphere://8d87197e-9917-4e92-8c68-ac2080f5583d
  bootstrap: {dataSecretName: avocet-cp-pk4jv}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: avocet-cp-pk4jv, namespace: prod}
status:
  phase: Running
  nodeRef: {kind: Node, name: avocet-cp-pk4jv}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-03T09:18:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-03-03T09:18:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-03-03T09:18:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-03-03T09:15:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata:
  name: avocet-cp-pk4jv
  namespace: prod
  uid: 083f2730-7e9b-4260-9322-47413cb8433b
  creationTimestamp: '2025-03-03T09:15:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet}
  finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: avocet-cp-pk4jv, uid: a35e0be1-9c66-489c-a311-054197763e64, controller: true}
spec: {providerID: 'vsphere://8d87197e-9917-4e92-8c68-ac2080f5583d'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-03T09:18:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: avocet-md-0
  namespace: prod
  uid: b29a8abe-e153-4a7b-8e36-02961abfbfc0
  creationTimestamp: '2025-03-03T09:14:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: avocet, uid: c38fc659-35b4-4744-af8f-9cf09ee844c8}
spec:
  clusterName: avocet
  replicas: 3
  template:
    spec: {clusterName: avocet, version: v1.29.6}
status:
  replicas: 3
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 3
  unavailableReplicas: 2
  phase: ScalingUp
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 3 replicas, current 1 available', lastTransitionTime: '2025-05-12T09:09:00Z'}
  - {type: Available, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 3 replicas, current 1 available', lastTransitionTime: '2025-05-12T09:09:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: avocet-md-0-ph55m
  namespace: prod
  uid: 166905bb-6ac1-4a72-915c-71e4dc8e55fa
  creationTimestamp: '2025-03-03T09:14:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet, cluster.x-k8s.io/deployment-name: avocet-md-0}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: avocet-md-0, uid: b29a8abe-e153-4a7b-8e36-02961abfbfc0, controller: true}
spec: {clusterName: avocet, replicas: 3}
status:
  replicas: 3
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 3 replicas (actual 1), lastTransitionTime: '2025-05-12T09:09:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 3 replicas (actual 1), lastTransitionTime: '2025-05-12T09:09:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: avocet-md-0-ph55m-jwczs
  namespace: prod
  uid: e688c591-c33c-4401-b6ec-4807d6e34b63
  creationTimestamp: '2025-03-03T09:15:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet, cluster.x-k8s.io/deployment-name: avocet-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: avocet-md-0-ph55m, uid: 166905bb-6ac1-4a72-915c-71e4dc8e55fa, controller: true}
spec:
  clusterName: avocet
  version: v1.29.6
  providerID: vsphere://61769a93-f0d1-474d-8501-5d77cc202672
  bootstrap: {dataSecretName: avocet-md-0-ph55m-jwczs}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: avocet-md-0-ph55m-jwczs, namespace: prod}
status:
  phase: Running
  nodeRef: {kind: Node, name: avocet-md-0-ph55m-jwczs}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-03T09:18:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-03-03T09:18:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-03-03T09:18:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-03-03T09:15:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata:
  name: avocet-md-0-ph55m-jwczs
  namespace: prod
  uid: c6763cde-766a-484b-9670-413fb85b71e6
  creationTimestamp: '2025-03-03T09:15:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet}
  finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: avocet-md-0-ph55m-jwczs, uid: e688c591-c33c-4401-b6ec-4807d6e34b63, controller: true}
spec: {providerID: 'vsphere://61769a93-f0d1-474d-8501-5d77cc202672'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-03T09:18:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capv-controller-manager
  namespace: capv-system
  uid: 9b56dc15-cda5-46ed-90c0-a5fdad743ff8
  creationTimestamp: '2025-05-03T09:14:00Z'
  generation: 1
  labels: {cluster.x-k8s.io/provider: infrastructure-vsphere}
spec:
  replicas: 1
  selector:
    matchLabels: {app: capv-controller-manager}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-05-03T09:14:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capv-controller-manager-777sfncvcq-krbh4
  namespace: capv-system
  uid: 118e10fd-b354-429b-8aa6-da7552749973
  creationTimestamp: '2025-05-03T09:14:00Z'
  labels: {app: capv-controller-manager, cluster.x-k8s.io/provider: infrastructure-vsphere, pod-template-hash: 777sfncvcq}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capv-controller-manager-777sfncvcq, uid: 76f26677-23cd-43c1-b97a-460ed444c316, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capv-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-05-03T09:14:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-05-03T09:14:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-05-03T09:14:12Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: avocet-md-0-ph55m-pfcrd
  namespace: prod
  uid: a582b8ec-04b1-439e-bad3-59cd5d0eca38
  creationTimestamp: '2025-05-12T09:09:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet, cluster.x-k8s.io/deployment-name: avocet-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: avocet-md-0-ph55m, uid: 166905bb-6ac1-4a72-915c-71e4dc8e55fa, controller: true}
spec:
  clusterName: avocet
  version: v1.29.6
  bootstrap: {dataSecretName: avocet-md-0-ph55m-pfcrd}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: avocet-md-0-ph55m-pfcrd, namespace: prod}
status:
  phase: Provisioning
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: WaitingForIPAllocation, message: 1 of 2 completed, lastTransitionTime: '2025-05-12T09:09:12Z'}
  - {type: InfrastructureReady, status: 'False', severity: Info, reason: WaitingForIPAllocation, lastTransitionTime: '2025-05-12T09:09:12Z'}
  - {type: NodeHealthy, status: 'False', severity: Info, reason: WaitingForNodeRef, lastTransitionTime: '2025-05-12T09:09:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-05-12T09:09:00Z'}
  bootstrapReady: true
  infrastructureReady: false
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata:
  name: avocet-md-0-ph55m-pfcrd
  namespace: prod
  uid: 84e4d1ca-9690-49b1-a916-b0a38cf3a820
  creationTimestamp: '2025-05-12T09:09:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet}
  finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: avocet-md-0-ph55m-pfcrd, uid: a582b8ec-04b1-439e-bad3-59cd5d0eca38, controller: true}
spec: {}
status:
  ready: false
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: WaitingForIPAllocation, lastTransitionTime: '2025-05-12T09:09:12Z'}
  - {type: VMProvisioned, status: 'False', severity: Info, reason: WaitingForIPAllocation, lastTransitionTime: '2025-05-12T09:09:12Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: avocet-md-0-ph55m-2srmd
  namespace: prod
  uid: 4eacf884-232b-40cd-8022-848bdb211e7c
  creationTimestamp: '2025-05-12T09:09:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet, cluster.x-k8s.io/deployment-name: avocet-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: avocet-md-0-ph55m, uid: 166905bb-6ac1-4a72-915c-71e4dc8e55fa, controller: true}
spec:
  clusterName: avocet
  version: v1.29.6
  bootstrap: {dataSecretName: avocet-md-0-ph55m-2srmd}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: avocet-md-0-ph55m-2srmd, namespace: prod}
status:
  phase: Provisioning
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: Cloning, message: 1 of 2 completed, lastTransitionTime: '2025-05-12T09:09:12Z'}
  - {type: InfrastructureReady, status: 'False', severity: Info, reason: Cloning, lastTransitionTime: '2025-05-12T09:09:12Z'}
  - {type: NodeHealthy, status: 'False', severity: Info, reason: WaitingForNodeRef, lastTransitionTime: '2025-05-12T09:09:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-05-12T09:09:00Z'}
  bootstrapReady: true
  infrastructureReady: false
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata:
  name: avocet-md-0-ph55m-2srmd
  namespace: prod
  uid: 9329660e-8c8c-48c8-93c1-731e2fbc987e
  creationTimestamp: '2025-05-12T09:09:00Z'
  labels: {cluster.x-k8s.io/cluster-name: avocet}
  finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: avocet-md-0-ph55m-2srmd, uid: 4eacf884-232b-40cd-8022-848bdb211e7c, controller: true}
spec: {}
status:
  ready: false
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: Cloning, lastTransitionTime: '2025-05-12T09:09:12Z'}
  - {type: VMProvisioned, status: 'False', severity: Info, reason: Cloning, lastTransitionTime: '2025-05-12T09:09:12Z'}
