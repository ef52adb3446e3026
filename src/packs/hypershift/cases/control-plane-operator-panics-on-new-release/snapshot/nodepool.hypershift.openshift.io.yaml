apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    name: yew-a
    uid: 154a7bdc-f666-4781-85ba-1d3b3ffcc3ac
    creationTimestamp: '2026-11-12T01:16:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    clusterName: yew
    replicas: 2
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
    management:
      upgradeType: Replace
      autoRepair: false
  status:
    replicas: 0
    conditions:
    - type: AutoscalingEnabled
      status: 'False'
      lastTransitionTime: '2026-11-12T01:16:41Z'
      reason: AsExpected
    - type: AutorepairEnabled
      status: 'False'
      lastTransitionTime: '2026-11-12T01:16:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-11-12T01:16:41Z'
      reason: AsExpected
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-12T01:25:05Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 2 replicas, current 0 available
