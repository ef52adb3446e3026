apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: sedge
  namespace: lab
  uid: c1b11cf2-4d2a-4158-8321-068b2c3c985c
  creationTimestamp: '2024-03-09T14:22:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: sedge-cp, namespace: lab}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereCluster, name: sedge, namespace: lab}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: false
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: CloningFailed @ Machine/sedge-cp-65pcl, message: 1 of 2 completed, lastTransitionTime: '2024-03-09T14:22:30Z'}
  - {type: ControlPlaneInitialized, status: 'False', severity: Info, reason: WaitingForControlPlaneProviderInitialized, message: Waiting for control plane provider to indicate the control plane has been initialized, lastTransitionTime: '2024-03-09T14:22:00Z'}
  - {type: ControlPlaneReady, status: 'False', severity: Warning, reason: CloningFailed @ Machine/sedge-cp-65pcl, message: 1 of 2 completed, lastTransitionTime: '2024-03-09T14:22:30Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-03-09T14:23:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereCluster
metadata:
  name: sedge
  namespace: lab
  uid: 0ed8ca20-5a14-4c3b-8bcc-e19f3bd145b0
  creationTimestamp: '2024-03-09T14:22:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedge}
  finalizers: [vspherecluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: sedge, uid: c1b11cf2-4d2a-4158-8321-068b2c3c985c, controller: true}
spec:
  server: vcenter.lab.example
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-03-09T14:23:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: sedge-cp
  namespace: lab
  uid: 73e14991-eb83-452c-a754-0a1bec7b8843
  creationTimestamp: '2024-03-09T14:22:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedge}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: sedge, uid: c1b11cf2-4d2a-4158-8321-068b2c3c985c, controller: true}
spec:
  replicas: 1
  version: v1.29.6
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachineTemplate, name: sedge-cp}
status:
  replicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: CloningFailed @ Machine/sedge-cp-65pcl, message: 1 of 2 completed, lastTransitionTime: '2024-03-09T14:22:30Z'}
  - {type: Available, status: 'False', severity: Info, reason: WaitingForKubeadmInit, lastTransitionTime: '2024-03-09T14:22:30Z'}
  - {type: MachinesReady, status: 'False', severity: Warning, reason: CloningFailed @ Machine/sedge-cp-65pcl, message: 1 of 2 completed, lastTransitionTime: '2024-03-09T14:22:30Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: sedge-cp-65pcl
  namespace: lab
  uid: 3d827988-e52f-4103-93b7-d15bd5b4e798
  creationTimestamp: '2024-03-09T14:23:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedge, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: sedge-cp, uid: 73e14991-eb83-452c-a754-0a1bec7b8843, controller: true}
spec:
  clusterName: sedge
  version: v1.29.6
  bootstrap: {dataSecretName: sedge-cp-65pcl}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: sedge-cp-65pcl, namespace: lab}
status:
  phase: Provisioning
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: CloningFailed, message: 1 of 2 completed, lastTransitionTime: '2024-03-09T14:23:12Z'}
  - {type: InfrastructureReady, status: 'False', severity: Warning, reason: CloningFailed, message: 'unable to find template by name "ubuntu-2204-kube-v1.29.6": vm ''ubuntu-2204-kube-v1.29.6'' not found', lastTransitionTime: '2024-03-09T14:23:12Z'}
  - {type: NodeHealthy, status: 'False', severity: Info, reason: WaitingForNodeRef, lastTransitionTime: '2024-03-09T14:23:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2024-03-09T14:23:00Z'}
  bootstrapReady: true
  infrastructureReady: false
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata:
  name: sedge-cp-65pcl
  namespace: lab
  uid: 08707382-24c5-47c3-8f3e-c7d2f76f7e62
  creationTimestamp: '2024-03-09T14:23:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedge}
  finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: sedge-cp-65pcl, uid: 3d827988-e52f-4103-93b7-d15bd5b4e798, controller: true}
spec: {template: ubuntu-2204-kube-v1.29.6, datacenter: dc1}
status:
  ready: false
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: CloningFailed, message: 'unable to find template by name "ubuntu-2204-kube-v1.29.6": vm ''ubuntu-2204-kube-v1.29.6'' not found', lastTransitionTime: '2024-03-09T14:23:12Z'}
  - {type: VMProvisioned, status: 'False', severity: Warning, reason: CloningFailed, message: 'unable to find template by name "ubuntu-2204-kube-v1.29.6": vm ''ubuntu-2204-kube-v1.29.6'' not found', lastTransitionTime: '2024-03-09T14:23:12Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereVM
metadata:
  name: sedge-cp-65pcl
  namespace: lab
  uid: 481f4706-597d-4632-bccf-77ff61c7f6dc
  creationTimestamp: '2024-03-09T14:23:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedge}
  finalizers: [vspherevm.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: sedge-cp-65pcl, uid: 08707382-24c5-47c3-8f3e-c7d2f76f7e62}
spec: {template: ubuntu-2204-kube-v1.29.6, datacenter: dc1, server: vcenter.lab.example}
status:
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: CloningFailed, message: 'unable to find template by name "ubuntu-2204-kube-v1.29.6": vm ''ubuntu-2204-kube-v1.29.6'' not found', lastTransitionTime: '2024-03-09T14:23:12Z'}
  - {type: VMProvisioned, status: 'False', severity: Warning, reason: CloningFailed, message: 'unable to find template by name "ubuntu-2204-kube-v1.29.6": vm ''ubuntu-2204-kube-v1.29.6'' not found', lastTransitionTime: '2024-03-09T14:23:12Z'}
  - {type: VCenterAvailable, status: 'True', lastTransitionTime: '2024-03-09T14:23:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: sedge-md-0
  namespace: lab
  uid: b490907a-82c3-425a-9492-e26f3db77acd
  creationTimestamp: '2024-03-09T14:22:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedge}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: sedge, uid: c1b11cf2-4d2a-4158-8321-068b2c3c985c}
spec:
  clusterName: sedge
  replicas: 1
  template:
    spec: {clusterName: sedge, version: v1.29.6}
status:
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  updatedReplicas: 1
  unavailableReplicas: 1
  phase: ScalingUp
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 1 replicas, current 0 available', lastTransitionTime: '2024-03-09T14:22:00Z'}
  - {type: Available, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 1 replicas, current 0 available', lastTransitionTime: '2024-03-09T14:22:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: sedge-md-0-9k2rd
  namespace: lab
  uid: 80b0a30d-3e6e-4545-aea5-7f123022b06a
  creationTimestamp: '2024-03-09T14:22:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedge, cluster.x-k8s.io/deployment-name: sedge-md-0}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: sedge-md-0, uid: b490907a-82c3-425a-9492-e26f3db77acd, controller: true}
spec: {clusterName: sedge, replicas: 1}
status:
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 1 replicas (actual 0), lastTransitionTime: '2024-03-09T14:22:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 1 replicas (actual 0), lastTransitionTime: '2024-03-09T14:22:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: sedge-md-0-9k2rd-n4dtb
  namespace: lab
  uid: 3c62ccd2-194d-4685-b288-94ca7a6735bd
  creationTimestamp: '2024-03-09T14:22:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedge, cluster.x-k8s.io/deployment-name: sedge-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: sedge-md-0-9k2rd, uid: 80b0a30d-3e6e-4545-aea5-7f123022b06a, controller: true}
spec:
  clusterName: sedge
  version: v1.29.6
  bootstrap: {}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: sedge-md-0-9k2rd-n4dtb, namespace: lab}
status:
  phase: Pending
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: WaitingForControlPlaneAvailable, message: 0 of 2 completed, lastTransitionTime: '2024-03-09T14:22:12Z'}
  - {type: InfrastructureReady, status: 'False', severity: Info, reason: WaitingForControlPlaneAvailable, lastTransitionTime: '2024-03-09T14:22:12Z'}
  - {type: NodeHealthy, status: 'False', severity: Info, reason: WaitingForNodeRef, lastTransitionTime: '2024-03-09T14:22:00Z'}
  - {type: BootstrapReady, status: 'False', severity: Info, reason: WaitingForControlPlaneAvailable, lastTransitionTime: '2024-03-09T14:22:00Z'}
  bootstrapReady: false
  infrastructureReady: false
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata:
  name: sedge-md-0-9k2rd-n4dtb
  namespace: lab
  uid: 1e9100f0-e1a7-4d52-8e08-0a00f213a43b
  creationTimestamp: '2024-03-09T14:22:00Z'
  labels: {cluster.x-k8s.io/cluster-name: sedge}
  finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: sedge-md-0-9k2rd-n4dtb, uid: 3c62ccd2-194d-4685-b288-94ca7a6735bd, controller: true}
spec: {template: ubuntu-2204-kube-v1.29.6, datacenter: dc1}
status:
  ready: false
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: WaitingForControlPlaneAvailable, lastTransitionTime: '2024-03-09T14:22:12Z'}
  - {type: VMProvisioned, status: 'False', severity: Info, reason: WaitingForControlPlaneAvailable, lastTransitionTime: '2024-03-09T14:22:12Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capv-controller-manager
  namespace: capv-system
  uid: 0a2f0d7c-ffd4-4ae4-8787-c15d204d1dbe
  creationTimestamp: '2024-03-09T14:00:00Z'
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2024-03-09T14:00:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capv-controller-manager-bsvpc7svc7-779ft
  namespace: capv-system
  uid: ef229c72-c4ae-4839-abfd-cfa9d4417aa3
  creationTimestamp: '2024-03-09T14:00:00Z'
  labels: {app: capv-controller-manager, cluster.x-k8s.io/provider: infrastructure-vsphere, pod-template-hash: bsvpc7svc7}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capv-controller-manager-bsvpc7svc7, uid: 038415ec-b271-40af-82cc-1b7ee2f1627c, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capv-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2024-03-09T14:00:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2024-03-09T14:00:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2024-03-09T14:00:12Z'}
