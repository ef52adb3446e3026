apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    name: birch-a
    uid: 33b90f42-2b93-4ce8-bec1-2ba5ad281da7
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    clusterName: birch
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
      lastTransitionTime: '2026-08-26T11:21:41Z'
      reason: AsExpected
    - type: AutorepairEnabled
      status: 'False'
      lastTransitionTime: '2026-08-26T11:21:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-26T11:21:41Z'
      reason: AsExpected
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-03T11:21:41Z'
      reason: AsExpected
