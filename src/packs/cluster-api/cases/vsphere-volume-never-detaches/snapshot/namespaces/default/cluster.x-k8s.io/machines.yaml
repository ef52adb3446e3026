---
apiVersion: cluster.x-k8s.io/v1beta2
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
      cluster.x-k8s.io/control-plane: ''
    name: mgmt-cp-x2kpj
    namespace: default
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: mgmt-cp
      uid: df727ba3-d14f-4f1c-a90e-80ef431887d2
    uid: 8e8f9e05-cd74-4920-ad8c-b6806d1628d3
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: mgmt-cp-x2kpj
      dataSecretName: mgmt-cp-x2kpj
    clusterName: mgmt
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: VSphereMachine
      name: mgmt-cp-x2kpj
    providerID: vsphere://mgmt-cp-x2kpj
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: InfrastructureReady
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: BootstrapConfigReady
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: mgmt-cp-x2kpj
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
      cluster.x-k8s.io/deployment-name: mgmt-md-0
      cluster.x-k8s.io/set-name: mgmt-md-0-rvjdg
    name: mgmt-md-0-rvjdg-j6m4x
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: mgmt-md-0-rvjdg
      uid: cfb994b8-fbe2-4b6e-a00a-ea62e5d6fdb4
    uid: 10351ca2-4dc5-46e7-bcd2-0340deff0686
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: mgmt-md-0-rvjdg-j6m4x
      dataSecretName: mgmt-md-0-rvjdg-j6m4x
    clusterName: mgmt
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: VSphereMachine
      name: mgmt-md-0-rvjdg-j6m4x
    providerID: vsphere://mgmt-md-0-rvjdg-j6m4x
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: InfrastructureReady
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: BootstrapConfigReady
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: mgmt-md-0-rvjdg-j6m4x
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-25T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T08:00:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
      cluster.x-k8s.io/deployment-name: mgmt-md-0
      cluster.x-k8s.io/set-name: mgmt-md-0-rvjdg
    name: mgmt-md-0-rvjdg-d4fbg
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: mgmt-md-0-rvjdg
      uid: cfb994b8-fbe2-4b6e-a00a-ea62e5d6fdb4
    uid: 34e95d16-5237-4c41-9832-677a90c05788
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: mgmt-md-0-rvjdg-d4fbg
      dataSecretName: mgmt-md-0-rvjdg-d4fbg
    clusterName: mgmt
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: VSphereMachine
      name: mgmt-md-0-rvjdg-d4fbg
    providerID: vsphere://mgmt-md-0-rvjdg-d4fbg
  status:
    conditions:
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      reason: InfrastructureReady
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      reason: NodeHealthy
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      reason: BootstrapConfigReady
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-03-17T08:00:00Z'
      message: 'Waiting for Node volumes to be detached (started at 2026-03-17T08:02:00Z)

        * PersistentVolumeClaims: metrics/tsdb-0'
      reason: WaitingForVolumeDetach
      status: 'True'
      type: Deleting
    - lastTransitionTime: '2026-03-17T08:00:00Z'
      message: '* Deleting: Machine deletion in progress since more than 15m, stage: WaitingForVolumeDetach'
      reason: NotReady
      status: 'False'
      type: Ready
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    nodeRef:
      name: mgmt-md-0-rvjdg-d4fbg
    phase: Deleting
kind: MachineList
