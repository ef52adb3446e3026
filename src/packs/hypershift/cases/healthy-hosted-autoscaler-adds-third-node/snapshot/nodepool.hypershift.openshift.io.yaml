apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    name: teak-a
    uid: f22190cf-e052-460b-98b1-61ece1d1ab3a
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    clusterName: teak
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
    management:
      upgradeType: Replace
      autoRepair: false
    autoScaling:
      min: 2
      max: 6
  status:
    replicas: 2
    version: 4.18.14
    conditions:
    - type: AutorepairEnabled
      status: 'False'
      lastTransitionTime: '2026-08-22T20:00:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-22T20:00:41Z'
      reason: AsExpected
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-01T19:55:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 3 replicas, current 2 available
    - type: AutoscalingEnabled
      status: 'True'
      lastTransitionTime: '2026-08-22T20:00:41Z'
      reason: AsExpected
      message: 'Maximum nodes: 6, Minimum nodes: 2'
    - type: AllMachinesReady
      status: 'True'
      lastTransitionTime: '2026-10-01T19:56:11Z'
      reason: AsExpected
    - type: AllNodesHealthy
      status: 'False'
      lastTransitionTime: '2026-10-01T19:55:41Z'
      reason: NodeProvisioning
      message: '1 of 3 machines are not healthy

        Machine teak-a-7fd9c-r6v4k: NodeProvisioning

        '
    - type: ReachedIgnitionEndpoint
      status: 'True'
      lastTransitionTime: '2026-09-30T20:00:41Z'
      reason: AsExpected
