apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    name: lime-a
    uid: d74b191a-6fd4-4a86-bab7-1460fb26376a
    creationTimestamp: '2026-08-24T01:07:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    clusterName: lime
    replicas: 2
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
    management:
      upgradeType: Replace
      autoRepair: false
  status:
    replicas: 2
    version: 4.18.14
    conditions:
    - type: AutoscalingEnabled
      status: 'False'
      lastTransitionTime: '2026-08-24T01:07:41Z'
      reason: AsExpected
    - type: AutorepairEnabled
      status: 'False'
      lastTransitionTime: '2026-08-24T01:07:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-24T01:07:41Z'
      reason: AsExpected
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-01T01:07:41Z'
      reason: AsExpected
