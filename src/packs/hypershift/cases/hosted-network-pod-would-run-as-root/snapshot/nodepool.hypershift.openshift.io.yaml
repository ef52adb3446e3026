apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    name: oak-a
    uid: 61a64f36-0cf0-4169-8368-266f64c99f81
    creationTimestamp: '2026-11-14T11:14:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    clusterName: oak
    replicas: 2
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: Azure
    management:
      upgradeType: Replace
      autoRepair: false
  status:
    replicas: 2
    version: 4.18.14
    conditions:
    - type: AutoscalingEnabled
      status: 'False'
      lastTransitionTime: '2026-11-14T11:14:41Z'
      reason: AsExpected
    - type: AutorepairEnabled
      status: 'False'
      lastTransitionTime: '2026-11-14T11:14:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-11-14T11:14:41Z'
      reason: AsExpected
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-14T11:26:17Z'
      reason: AsExpected
