apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 069e7da1-1b6c-43da-bf60-e037b6f55448
    creationTimestamp: '2026-10-09T03:33:41Z'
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
      startedTime: '2026-10-09T03:33:41Z'
      completionTime: '2026-10-09T04:13:41Z'
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-10-09T03:33:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-09T04:13:41Z'
      message: Done applying 4.10.22
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-10-09T04:13:41Z'
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-09T04:13:41Z'
      message: Cluster version is 4.10.22
