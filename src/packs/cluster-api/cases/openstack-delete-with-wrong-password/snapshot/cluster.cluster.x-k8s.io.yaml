apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: lab
    uid: 210c1f74-a5c4-40b7-9612-6de5dd9095a1
    creationTimestamp: '2026-08-06T23:03:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
    deletionTimestamp: '2026-08-06T23:48:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackCluster
      name: lab
      namespace: clusters
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: lab-cp
      namespace: clusters
  status:
    phase: Deleting
    infrastructureReady: false
    controlPlaneReady: false
    conditions:
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-08-06T23:03:41Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-06T23:48:41Z'
      reason: Deleting
      severity: Info
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-08-06T23:48:41Z'
      reason: Deleted
      severity: Info
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-08-06T23:48:41Z'
      reason: Deleting
      severity: Info
