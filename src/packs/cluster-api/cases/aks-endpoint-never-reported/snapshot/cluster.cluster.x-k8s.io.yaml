apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: aks1
    uid: 231bd401-2b90-4510-b8a1-d094137eaa00
    creationTimestamp: '2026-08-11T19:56:41Z'
    namespace: clusters
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureManagedCluster
      name: aks1
      namespace: clusters
    controlPlaneRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureManagedControlPlane
      name: aks1
      namespace: clusters
  status:
    phase: Provisioning
    infrastructureReady: true
    controlPlaneReady: false
    conditions:
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-11T20:10:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-11T19:59:41Z'
      reason: Creating
      message: managedcluster creating or updating
      severity: Info
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-08-11T19:59:41Z'
      reason: Creating
      message: managedcluster creating or updating
      severity: Info
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-08-11T19:59:41Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
