apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: e4937e0d-e2f5-4b8c-beae-2dbe981bcea7
    creationTimestamp: '2026-07-16T05:23:41Z'
  spec:
    clusterID: 085ac9c5-1c5c-25cc-fcb8-0da6e5e81c0f
  status:
    desired:
      version: 4.10.22
      image: quay.io/openshift-release-dev/ocp-release:4.10.22-x86_64
    history:
    - state: Completed
      version: 4.10.22
      image: quay.io/openshift-release-dev/ocp-release:4.10.22-x86_64
      startedTime: '2026-07-16T05:23:41Z'
      completionTime: '2026-07-16T06:03:41Z'
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-07-16T05:23:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-16T06:03:41Z'
      message: Done applying 4.10.22
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-07-16T06:03:41Z'
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-16T06:03:41Z'
      message: Cluster version is 4.10.22
