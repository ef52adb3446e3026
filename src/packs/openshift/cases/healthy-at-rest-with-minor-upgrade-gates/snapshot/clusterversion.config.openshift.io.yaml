apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 3f538091-211f-434d-8044-bdae84bcd4aa
    creationTimestamp: '2026-08-31T07:49:41Z'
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
      startedTime: '2026-08-31T07:49:41Z'
      completionTime: '2026-08-31T08:29:41Z'
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-08-31T07:49:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-31T08:29:41Z'
      message: Done applying 4.17.12
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-08-31T08:29:41Z'
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-08-31T08:29:41Z'
      message: Cluster version is 4.17.12
    - type: Upgradeable
      status: 'False'
      lastTransitionTime: '2026-09-20T07:49:41Z'
      reason: AdminAckRequired
      message: Kubernetes 1.31 removes several APIs which require admin consideration.
    - type: RetrievedUpdates
      status: 'False'
      lastTransitionTime: '2026-08-31T07:49:41Z'
      reason: NoChannel
      message: The update channel has not been configured.
