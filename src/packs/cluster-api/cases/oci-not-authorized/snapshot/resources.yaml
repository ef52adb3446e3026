apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: roach
    namespace: o
    uid: ddeee785-5b07-5b20-94be-260e7e2e9ead
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: roach-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OCICluster
      name: roach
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
  kind: OCICluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - ocicluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: roach
    name: roach
    namespace: o
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: roach
      uid: ddeee785-5b07-5b20-94be-260e7e2e9ead
    uid: e2445d45-ad19-5007-897d-f216d8515a19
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
      cluster.x-k8s.io/cluster-name: roach
    name: roach-cp
    namespace: o
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: roach
      uid: ddeee785-5b07-5b20-94be-260e7e2e9ead
    uid: 88bb7917-1735-56ba-bf7a-259aca8b46cb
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
      cluster.x-k8s.io/cluster-name: roach
    name: roach-md-0
    namespace: o
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: roach
      uid: ddeee785-5b07-5b20-94be-260e7e2e9ead
    uid: cd3424b2-177a-5ddd-80b5-1e6172656b16
  spec:
    clusterName: roach
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:14:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:14:00Z'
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
      cluster.x-k8s.io/cluster-name: roach
    name: roach-md-0-5gzgv
    namespace: o
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: roach-md-0
      uid: cd3424b2-177a-5ddd-80b5-1e6172656b16
    uid: 9d4e005e-5e96-54f7-ac22-cc6cc9148bc3
  spec:
    clusterName: roach
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:14:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T14:14:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: roach
    name: roach-md-0-5gzgv-9gqck
    namespace: o
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: roach-md-0-5gzgv
      uid: 9d4e005e-5e96-54f7-ac22-cc6cc9148bc3
    uid: da4d05bc-7446-54c8-ad80-904d02bf76b0
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: roach-md-0-5gzgv-9gqck
      dataSecretName: roach-md-0-5gzgv-9gqck
    clusterName: roach
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OCIMachine
      name: roach-md-0-5gzgv-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-04-21T14:15:00Z'
      message: 1 of 2 completed
      reason: InstanceProvisionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T14:14:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-04-21T14:15:00Z'
      message: 'Error returned by Compute Service. Http Status Code: 404. Error Code: NotAuthorizedOrNotFound. Message: Authorization failed or requested resource not found'
      reason: InstanceProvisionFailed
      severity: Error
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-21T14:14:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OCIMachine
  metadata:
    creationTimestamp: '2026-04-21T14:14:00Z'
    finalizers:
    - ocimachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: roach
    name: roach-md-0-5gzgv-9gqck
    namespace: o
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: roach-md-0-5gzgv-9gqck
      uid: da4d05bc-7446-54c8-ad80-904d02bf76b0
    uid: 7ebac638-35df-5527-8ec0-4b5ae8198a84
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:15:00Z'
      message: 'Error returned by Compute Service. Http Status Code: 404. Error Code: NotAuthorizedOrNotFound. Message: Authorization failed or requested resource not found'
      reason: InstanceProvisionFailed
      severity: Error
      status: 'False'
      type: Ready
    ready: false
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-04-21T14:14:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: roach
    name: roach-md-0-5gzgv-9gqck
    namespace: o
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: roach-md-0-5gzgv-9gqck
      uid: da4d05bc-7446-54c8-ad80-904d02bf76b0
    uid: 3e095ff1-f98b-5f69-aca8-1e760dc5c66d
  spec: {}
  status:
    ready: true
kind: List
