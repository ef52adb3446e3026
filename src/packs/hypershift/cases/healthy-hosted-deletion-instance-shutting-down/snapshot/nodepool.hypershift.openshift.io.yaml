apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    name: alder-a
    uid: 5a714ca8-72cc-415a-a72c-b434282ae60a
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
    deletionTimestamp: '2026-10-04T06:10:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    clusterName: alder
    replicas: 1
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
    management:
      upgradeType: Replace
      autoRepair: false
  status:
    replicas: 1
    version: 4.18.14
    conditions:
    - type: AutoscalingEnabled
      status: 'False'
      lastTransitionTime: '2026-08-25T06:14:41Z'
      reason: AsExpected
    - type: AutorepairEnabled
      status: 'False'
      lastTransitionTime: '2026-08-25T06:14:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-25T06:14:41Z'
      reason: AsExpected
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-02T06:14:41Z'
      reason: AsExpected
