apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 6f9abf3d-30e0-4a70-9c7f-4d929d50ceb4
    creationTimestamp: '2026-09-03T23:10:41Z'
  spec:
    clusterID: 85d47c9b-18f9-6446-07a4-98f22540fb77
  status:
    desired:
      version: 4.17.12
      image: quay.io/openshift-release-dev/ocp-release:4.17.12-x86_64
    history:
    - state: Completed
      version: 4.17.12
      image: quay.io/openshift-release-dev/ocp-release:4.17.12-x86_64
      startedTime: '2026-09-03T23:10:41Z'
      completionTime: '2026-09-03T23:50:41Z'
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-09-03T23:10:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-03T23:50:41Z'
      message: Done applying 4.17.12
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-09-03T23:50:41Z'
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-03T23:50:41Z'
      message: Cluster version is 4.17.12
