apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: ash
    uid: 6d094b9a-502c-4080-8ad2-4c8fac52997e
    creationTimestamp: '2026-11-13T02:05:41Z'
    namespace: clusters-ash
    finalizers:
    - cluster.cluster.x-k8s.io
    annotations:
      hypershift.openshift.io/cluster: clusters/ash
    deletionTimestamp: '2026-11-13T06:30:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: IBMPowerVSCluster
      name: ash
      namespace: clusters-ash
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: ash
      namespace: clusters-ash
  status:
    phase: Deleting
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-11-13T03:05:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-11-13T03:05:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-13T06:30:41Z'
      reason: Deleting
      severity: Info
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-11-13T06:30:41Z'
      reason: Deleted
      severity: Info
