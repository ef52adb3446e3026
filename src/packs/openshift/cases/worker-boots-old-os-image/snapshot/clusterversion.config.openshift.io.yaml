apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 809a114a-9753-4c65-95d8-d0e96dd41477
    creationTimestamp: '2026-07-11T08:55:41Z'
  spec:
    clusterID: c82329a6-e04d-31f9-b62d-ac67e5341f5e
  status:
    desired:
      version: 4.6.0-0.okd-2021-02-14-205305
      image: quay.io/openshift-release-dev/ocp-release:4.6.0-0.okd-2021-02-14-205305-x86_64
    history:
    - state: Completed
      version: 4.6.0-0.okd-2021-02-14-205305
      image: quay.io/openshift-release-dev/ocp-release:4.6.0-0.okd-2021-02-14-205305-x86_64
      startedTime: '2026-08-20T04:05:41Z'
      completionTime: '2026-08-20T06:05:41Z'
      verified: false
    - state: Completed
      version: 4.5.0-0.okd-2020-10-15-235428
      image: quay.io/openshift-release-dev/ocp-release:4.5.0-0.okd-2020-10-15-235428-x86_64
      startedTime: '2026-07-11T08:55:41Z'
      completionTime: '2026-07-11T09:35:41Z'
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-11T09:35:41Z'
      message: Done applying 4.6.0-0.okd-2021-02-14-205305
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-07-11T09:35:41Z'
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-08-20T06:05:41Z'
      message: Cluster version is 4.6.0-0.okd-2021-02-14-205305
