apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: tench
    namespace: h
    uid: 5bb4db6c-c5b8-5f2d-9b05-852c4fe44c36
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: tench-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HCloudCluster
      name: tench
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
  kind: HCloudCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - hcloudcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tench
    name: tench
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: tench
      uid: 5bb4db6c-c5b8-5f2d-9b05-852c4fe44c36
    uid: 34c548f2-82a3-5722-a05f-da284a3e87fd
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
      cluster.x-k8s.io/cluster-name: tench
    name: tench-cp
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: tench
      uid: 5bb4db6c-c5b8-5f2d-9b05-852c4fe44c36
    uid: 9d84eb0a-e892-550a-b234-2c2a8c272d09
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
      cluster.x-k8s.io/cluster-name: tench
    name: tench-md-0
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: tench
      uid: 5bb4db6c-c5b8-5f2d-9b05-852c4fe44c36
    uid: 263c0b35-a693-5deb-9a66-1eeae08f446d
  spec:
    clusterName: tench
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:13:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:13:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    phase: ScalingUp
    readyReplicas: 1
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tench
    name: tench-md-0-dwttc
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: tench-md-0
      uid: 263c0b35-a693-5deb-9a66-1eeae08f446d
    uid: fcc61113-2b2f-5d2c-9daa-226fbe2e3dca
  spec:
    clusterName: tench
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:13:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T14:13:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tench
    name: tench-md-0-dwttc-9gqck
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: tench-md-0-dwttc
      uid: fcc61113-2b2f-5d2c-9daa-226fbe2e3dca
    uid: dd01ae56-f8e0-5d43-84f3-5bea88338b0c
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: tench-md-0-dwttc-9gqck
      dataSecretName: tench-md-0-dwttc-9gqck
    clusterName: tench
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: HCloudMachine
      name: tench-md-0-dwttc-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T14:14:00Z'
      message: 1 of 2 completed
      reason: ServerCreateFailed
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:13:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T14:14:00Z'
      message: server type 22 is unavailable in "fsn1" and can no longer be ordered (invalid_input)
      reason: ServerCreateFailed
      severity: Warning
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T14:13:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HCloudMachine
  metadata:
    creationTimestamp: '2026-04-21T14:13:00Z'
    finalizers:
    - hcloudmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tench
    name: tench-md-0-dwttc-9gqck
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: tench-md-0-dwttc-9gqck
      uid: dd01ae56-f8e0-5d43-84f3-5bea88338b0c
    uid: a147d509-115b-5505-8264-fffcd41185c5
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:14:00Z'
      message: server type 22 is unavailable in "fsn1" and can no longer be ordered (invalid_input)
      reason: ServerCreateFailed
      severity: Warning
      status: 'False'
      type: Ready
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T14:13:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: tench
    name: tench-md-0-dwttc-9gqck
    namespace: h
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: tench-md-0-dwttc-9gqck
      uid: dd01ae56-f8e0-5d43-84f3-5bea88338b0c
    uid: 632a32e8-9225-56bf-bbd6-f593b96b8300
  spec: {}
  status:
    ready: true
kind: List
