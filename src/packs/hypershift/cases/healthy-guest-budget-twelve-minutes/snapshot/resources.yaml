apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: rail
    namespace: v
    uid: ce251930-9991-5a15-9689-a6a0f376c6aa
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: rail-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereCluster
      name: rail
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
      cluster.x-k8s.io/cluster-name: rail
    name: rail
    namespace: v
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: rail
      uid: ce251930-9991-5a15-9689-a6a0f376c6aa
    uid: 8b94216e-9fee-5089-8c47-84a574472027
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
      cluster.x-k8s.io/cluster-name: rail
    name: rail-cp
    namespace: v
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: rail
      uid: ce251930-9991-5a15-9689-a6a0f376c6aa
    uid: c0d86a56-4c92-5ddd-80a5-0e2744ee3cf9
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
      cluster.x-k8s.io/cluster-name: rail
    name: rail-md-0
    namespace: v
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: rail
      uid: ce251930-9991-5a15-9689-a6a0f376c6aa
    uid: 6fddb1da-68d8-5428-b924-ba34d1a34625
  spec:
    clusterName: rail
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:17:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:17:00Z'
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
      cluster.x-k8s.io/cluster-name: rail
    name: rail-md-0-p6lw2
    namespace: v
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: rail-md-0
      uid: 6fddb1da-68d8-5428-b924-ba34d1a34625
    uid: 7661f30f-72d8-5ece-9604-482b45d7a5ba
  spec:
    clusterName: rail
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:17:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:18:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rail
    name: rail-md-0-p6lw2-9gqck
    namespace: v
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: rail-md-0-p6lw2
      uid: 7661f30f-72d8-5ece-9604-482b45d7a5ba
    uid: 821735f2-6603-514c-b556-28a382f36c9b
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: rail-md-0-p6lw2-9gqck
      dataSecretName: rail-md-0-p6lw2-9gqck
    clusterName: rail
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: rail-md-0-p6lw2-9gqck
    providerID: cloud:///rail-md-0-p6lw2-9gqck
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
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      message: 'Drain not completed yet:

        * Pod db/pg-1: cannot evict pod as it would violate the pod''s disruption budget. The disruption budget pg needs 2 healthy pods and has 2 currently'
      reason: Draining
      severity: Info
      status: 'False'
      type: DrainingSucceeded
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: rail-md-0-p6lw2-9gqck
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rail
    name: rail-md-0-p6lw2-9gqck
    namespace: v
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: rail-md-0-p6lw2-9gqck
      uid: 821735f2-6603-514c-b556-28a382f36c9b
    uid: e7ac6a19-6d80-5a68-9240-cadc3b060a09
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: rail
    name: rail-md-0-p6lw2-9gqck
    namespace: v
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: rail-md-0-p6lw2-9gqck
      uid: 821735f2-6603-514c-b556-28a382f36c9b
    uid: 79ed3521-9833-5a9b-83db-2d67b31b77ab
  spec: {}
  status:
    ready: true
kind: List
