apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 58e611e4-3136-4c68-8553-a2b5123309fa
    creationTimestamp: '2026-08-27T16:28:41Z'
  spec:
    clusterID: a8ba73f9-5675-eb8d-06bc-b5991d5649af
    desiredUpdate:
      version: 4.17.15
  status:
    desired:
      version: 4.17.15
      image: quay.io/openshift-release-dev/ocp-release:4.17.15-x86_64
    history:
    - state: Partial
      version: 4.17.15
      image: quay.io/openshift-release-dev/ocp-release:4.17.15-x86_64
      startedTime: '2026-10-06T15:50:41Z'
      completionTime: null
      verified: false
    - state: Completed
      version: 4.17.12
      image: quay.io/openshift-release-dev/ocp-release:4.17.12-x86_64
      startedTime: '2026-08-27T16:28:41Z'
      completionTime: '2026-08-27T17:08:41Z'
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-10-06T15:50:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-27T17:08:41Z'
      message: Done applying 4.17.12
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-10-06T15:50:41Z'
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-10-06T15:50:41Z'
      message: 'Working towards 4.17.15: 740 of 903 done (81% complete), waiting on network'
