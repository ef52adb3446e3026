apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    name: larch-a
    uid: d8d42586-0bcd-4ebe-8dee-23280f2e7f23
    creationTimestamp: '2026-11-15T16:39:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    clusterName: larch
    replicas: 1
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
      lastTransitionTime: '2026-11-15T16:39:41Z'
      reason: AsExpected
    - type: AutorepairEnabled
      status: 'False'
      lastTransitionTime: '2026-11-15T16:39:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-11-15T16:39:41Z'
      reason: AsExpected
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-15T16:40:41Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 1 replicas, current 0 available
