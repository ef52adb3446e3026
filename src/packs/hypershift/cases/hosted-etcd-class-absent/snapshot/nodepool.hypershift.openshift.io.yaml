apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    name: fir-a
    uid: ce1f1841-287b-4677-983d-db89f120d830
    creationTimestamp: '2026-08-13T01:35:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    clusterName: fir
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
      lastTransitionTime: '2026-08-13T01:35:41Z'
      reason: AsExpected
    - type: AutorepairEnabled
      status: 'False'
      lastTransitionTime: '2026-08-13T01:35:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-13T01:35:41Z'
      reason: AsExpected
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-13T01:43:17Z'
      reason: WaitingForAvailableMachines
      message: Minimum availability requires 2 replicas, current 0 available
