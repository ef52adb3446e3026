apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 3adbdeea-e562-42ae-893e-491047c3e9f4
    creationTimestamp: '2026-08-28T21:35:41Z'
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
      startedTime: '2026-10-07T20:23:41Z'
      completionTime: null
      verified: false
    - state: Completed
      version: 4.17.12
      image: quay.io/openshift-release-dev/ocp-release:4.17.12-x86_64
      startedTime: '2026-08-28T21:35:41Z'
      completionTime: '2026-08-28T22:15:41Z'
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-10-07T20:23:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-28T22:15:41Z'
      message: Done applying 4.17.12
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-10-07T20:23:41Z'
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-10-07T20:23:41Z'
      message: 'Working towards 4.17.15: 776 of 903 done (85% complete), waiting on machine-config'
