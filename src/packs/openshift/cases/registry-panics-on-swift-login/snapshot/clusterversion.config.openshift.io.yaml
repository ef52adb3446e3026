apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 77e270f5-eb4a-4b18-8742-9987e400a6b4
    creationTimestamp: '2026-08-22T15:59:41Z'
  spec:
    clusterID: bfdef9d6-fcf7-a541-d979-fbb87611debb
  status:
    desired:
      version: 4.2.0-0.okd-2019-07-10-055119
      image: quay.io/openshift-release-dev/ocp-release:4.2.0-0.okd-2019-07-10-055119-x86_64
    history:
    - state: Partial
      version: 4.2.0-0.okd-2019-07-10-055119
      image: quay.io/openshift-release-dev/ocp-release:4.2.0-0.okd-2019-07-10-055119-x86_64
      startedTime: '2026-08-22T15:59:41Z'
      completionTime: null
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-08-22T15:59:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-08-22T15:59:41Z'
    - type: Failing
      status: 'True'
      lastTransitionTime: '2026-08-22T16:39:41Z'
      reason: ClusterOperatorNotAvailable
      message: Cluster operator image-registry is still updating
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-08-22T15:59:41Z'
      reason: ClusterOperatorNotAvailable
      message: 'Unable to apply 4.2.0-0.okd-2019-07-10-055119: the cluster operator image-registry has not yet successfully rolled out'
