apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: ruffe
    namespace: n
    uid: 13eae99d-4dfb-5056-ac24-7481b91c859b
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: ruffe-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereCluster
      name: ruffe
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - vspherecluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ruffe
    name: ruffe
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: ruffe
      uid: 13eae99d-4dfb-5056-ac24-7481b91c859b
    uid: 1f19ad9b-b244-55fe-be10-84c37646781b
  spec: {}
  status:
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ruffe
    name: ruffe-cp
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: ruffe
      uid: 13eae99d-4dfb-5056-ac24-7481b91c859b
    uid: 700d4b68-6828-5d63-99a6-e2d98ef88803
  spec:
    replicas: 1
    version: v1.32.3
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Available
    initialized: true
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ruffe
    name: ruffe-md-0
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: ruffe
      uid: 13eae99d-4dfb-5056-ac24-7481b91c859b
    uid: 97409fd0-8b39-5f7a-8761-1e0e8f166f82
  spec:
    clusterName: ruffe
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Available
    phase: Running
    readyReplicas: 2
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ruffe
    name: ruffe-md-0-7tj84
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: ruffe-md-0
      uid: 97409fd0-8b39-5f7a-8761-1e0e8f166f82
    uid: 70d3b0e9-5b8a-5fdb-bf94-d31f3c73818e
  spec:
    clusterName: ruffe
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:21:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ruffe
    name: ruffe-md-0-7tj84-9gqck
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: ruffe-md-0-7tj84
      uid: 70d3b0e9-5b8a-5fdb-bf94-d31f3c73818e
    uid: 5a538cbd-9f76-5912-91c2-edc35184d467
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: ruffe-md-0-7tj84-9gqck
      dataSecretName: ruffe-md-0-7tj84-9gqck
    clusterName: ruffe
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: ruffe-md-0-7tj84-9gqck
    providerID: cloud:///ruffe-md-0-7tj84-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-04-21T14:27:00Z'
      message: Waiting for node volumes to be detached
      reason: WaitingForVolumeDetach
      severity: Info
      status: 'False'
      type: VolumeDetachSucceeded
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: ruffe-md-0-7tj84-9gqck
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ruffe
    name: ruffe-md-0-7tj84-9gqck
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: ruffe-md-0-7tj84-9gqck
      uid: 5a538cbd-9f76-5912-91c2-edc35184d467
    uid: 43d8606d-fa60-5992-b010-482c9a38e7b6
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ruffe
    name: ruffe-md-0-7tj84-9gqck
    namespace: n
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: ruffe-md-0-7tj84-9gqck
      uid: 5a538cbd-9f76-5912-91c2-edc35184d467
    uid: 30a1d612-f064-5c8c-9c01-48d301061409
  spec: {}
  status:
    ready: true
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:28:00Z'
    finalizers:
    - external-attacher/csi-vsphere-vmware-com
    generation: 1
    name: csi-1
    uid: 6c0a1964-e634-5eb3-af0c-318735fc80e4
  spec:
    attacher: csi.vsphere.vmware.com
    nodeName: ruffe-md-0-7tj84-9gqck
    source:
      persistentVolumeName: pvc-4
  status:
    attached: true
kind: List
