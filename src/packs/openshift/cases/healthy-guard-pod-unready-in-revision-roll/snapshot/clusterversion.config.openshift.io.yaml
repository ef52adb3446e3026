apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 1ae1a2bf-b346-4063-acfe-b19004fc850d
    creationTimestamp: '2026-08-30T02:42:41Z'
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
      startedTime: '2026-10-09T02:33:41Z'
      completionTime: null
      verified: false
    - state: Completed
      version: 4.17.12
      image: quay.io/openshift-release-dev/ocp-release:4.17.12-x86_64
      startedTime: '2026-08-30T02:42:41Z'
      completionTime: '2026-08-30T03:22:41Z'
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-10-09T02:33:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-30T03:22:41Z'
      message: Done applying 4.17.12
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-10-09T02:33:41Z'
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-10-09T02:33:41Z'
      message: 'Working towards 4.17.15: 111 of 903 done (12% complete), waiting on kube-apiserver'
