apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: alder
    uid: 4009f88e-1464-4a5f-84ee-73ac24748463
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    finalizers:
    - cluster.cluster.x-k8s.io
    annotations:
      hypershift.openshift.io/cluster: clusters/alder
    deletionTimestamp: '2026-10-04T06:10:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: alder
      namespace: clusters-alder
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: alder
      namespace: clusters-alder
  status:
    phase: Deleting
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
    - type: ControlPlaneInitialized
      status: 'True'
      lastTransitionTime: '2026-09-02T06:14:41Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-02T06:14:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-04T06:10:41Z'
      reason: Deleting
      severity: Info
    - type: ControlPlaneReady
      status: 'True'
      lastTransitionTime: '2026-10-03T06:14:41Z'
