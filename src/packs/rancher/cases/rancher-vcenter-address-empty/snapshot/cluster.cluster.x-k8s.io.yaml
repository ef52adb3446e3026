apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: pear
    uid: 84e8c07c-cebb-49c0-a33e-cd23b7fc8f6d
    creationTimestamp: '2026-09-03T21:47:41Z'
    namespace: fleet-default
    finalizers:
    - cluster.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      name: pear
      uid: 682ab402-5cd6-43ff-b38d-3737a32cf145
      controller: true
      blockOwnerDeletion: true
  spec:
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: RKECluster
      name: pear
      namespace: fleet-default
    controlPlaneRef:
      apiVersion: rke.cattle.io/v1
      kind: RKEControlPlane
      name: pear
      namespace: fleet-default
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: false
    conditions:
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-03T21:54:05Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-03T21:48:41Z'
      reason: Waiting
      message: waiting for viable init node
      severity: Info
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-09-03T21:48:41Z'
      reason: Waiting
      message: waiting for viable init node
      severity: Info
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-09-03T21:48:41Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
