apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/serin
    creationTimestamp: '2026-03-23T13:45:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-05-02T06:46:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: serin-gjpmx
    namespace: clusters-serin
    resourceVersion: '15044804'
    uid: e9eecc4b-a9b4-46b6-bbfb-cff09d80c9de
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: serin
      namespace: clusters-serin
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: serin
      namespace: clusters-serin
  status:
    conditions:
    - lastTransitionTime: '2026-05-02T06:53:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-05-02T06:53:00Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Deleting
kind: List
