apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 963411b4-a5b2-4e8f-aa17-2df9360234fb
    creationTimestamp: '2026-10-12T18:54:41Z'
  spec:
    clusterID: 84fa4254-5c09-93ed-f8a5-559d2a077226
  status:
    desired:
      version: 4.4.0
      image: quay.io/openshift-release-dev/ocp-release:4.4.0-x86_64
    history:
    - state: Completed
      version: 4.4.0
      image: quay.io/openshift-release-dev/ocp-release:4.4.0-x86_64
      startedTime: '2026-10-12T18:54:41Z'
      completionTime: '2026-10-12T19:34:41Z'
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-10-12T18:54:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-12T19:34:41Z'
      message: Done applying 4.4.0
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-10-12T19:34:41Z'
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-12T19:34:41Z'
      message: Cluster version is 4.4.0
