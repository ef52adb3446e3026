apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    name: pine-a
    uid: bdd6059f-48e2-40b3-b1c7-ffaddb1b7742
    creationTimestamp: '2026-09-30T14:51:53Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    clusterName: pine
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
      lastTransitionTime: '2026-09-30T14:51:53Z'
      reason: AsExpected
    - type: AutorepairEnabled
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:53Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-09-30T14:51:53Z'
      reason: AsExpected
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-30T14:52:15Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 2 replicas, current 0 available
