apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 41484fa7-1409-4af7-8fb9-e9f61564ded7
    creationTimestamp: '2026-07-17T10:30:41Z'
  spec:
    clusterID: c126856d-f541-4df7-5cbb-a77361b05560
  status:
    desired:
      version: 4.6.21
      image: quay.io/openshift-release-dev/ocp-release:4.6.21-x86_64
    history:
    - state: Completed
      version: 4.6.21
      image: quay.io/openshift-release-dev/ocp-release:4.6.21-x86_64
      startedTime: '2026-07-17T10:30:41Z'
      completionTime: '2026-07-17T11:10:41Z'
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-07-17T10:30:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-17T11:10:41Z'
      message: Done applying 4.6.21
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-07-17T11:10:41Z'
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-17T11:10:41Z'
      message: Cluster version is 4.6.21
