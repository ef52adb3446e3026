apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: plum
    uid: 118db7e4-22a4-4fdc-b15c-b750b8611337
    creationTimestamp: '2026-09-02T16:40:41Z'
    namespace: fleet-default
    finalizers:
    - cluster.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      name: plum
      uid: aa348d30-c97d-4905-80e3-4c63f69946bf
      controller: true
      blockOwnerDeletion: true
  spec:
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: RKECluster
      name: plum
      namespace: fleet-default
    controlPlaneRef:
      apiVersion: rke.cattle.io/v1
      kind: RKEControlPlane
      name: plum
      namespace: fleet-default
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: false
    conditions:
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-02T16:47:05Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-02T16:41:41Z'
      reason: Waiting
      message: waiting for viable init node
      severity: Info
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-09-02T16:41:41Z'
      reason: Waiting
      message: waiting for viable init node
      severity: Info
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-09-02T16:41:41Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
