apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: f4a033cf-6eee-4962-b278-7ba03a2f69bb
    creationTimestamp: '2026-10-11T12:32:41Z'
  spec:
    clusterID: a8ba73f9-5675-eb8d-06bc-b5991d5649af
  status:
    desired:
      version: 4.17.15
      image: quay.io/openshift-release-dev/ocp-release:4.17.15-x86_64
    history:
    - state: Partial
      version: 4.17.15
      image: quay.io/openshift-release-dev/ocp-release:4.17.15-x86_64
      startedTime: '2026-10-11T12:32:41Z'
      completionTime: null
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-10-11T12:32:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-10-11T12:32:41Z'
    - type: Failing
      status: 'True'
      lastTransitionTime: '2026-10-11T12:54:41Z'
      reason: ClusterOperatorsNotAvailable
      message: Cluster operators authentication, console are not available
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-10-11T12:32:41Z'
      reason: ClusterOperatorsNotAvailable
      message: 'Working towards 4.17.15: 850 of 903 done (94% complete)'
