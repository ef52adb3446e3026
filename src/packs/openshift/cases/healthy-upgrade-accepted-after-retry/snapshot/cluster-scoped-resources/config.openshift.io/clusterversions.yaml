apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 2
    name: version
    resourceVersion: '9085570'
    uid: 7659b243-ff27-4991-bf3f-86f1e659f7c0
  spec:
    channel: stable-4.19
    clusterID: d3039828-0b47-4dd1-bbd4-052f905c7ede
    desiredUpdate:
      force: false
      image: quay.io/openshift-release-dev/ocp-release@sha256:85e0d07cf04e8110d2cc47181be0fb7330ee626f7a34656d4167f9adf06e5090
      version: 4.19.10
  status:
    conditions:
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      status: 'True'
      type: RetrievedUpdates
    - lastTransitionTime: '2025-09-16T19:06:00Z'
      message: Payload loaded version="4.19.10" image="quay.io/openshift-release-dev/ocp-release@sha256:85e0d07cf04e8110d2cc47181be0fb7330ee626f7a34656d4167f9adf06e5090" architecture="amd64"
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2025-08-07T19:50:00Z'
      message: Done applying 4.19.7
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-08-07T19:50:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2025-09-16T19:06:00Z'
      message: 'Working towards 4.19.10: 111 of 924 done (12% complete), waiting on etcd, kube-apiserver'
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2025-09-16T19:06:00Z'
      message: An update is already in progress and the details are in the Progressing condition
      reason: UpdateInProgress
      status: 'False'
      type: Upgradeable
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:85e0d07cf04e8110d2cc47181be0fb7330ee626f7a34656d4167f9adf06e5090
      version: 4.19.10
    history:
    - completionTime: null
      image: quay.io/openshift-release-dev/ocp-release@sha256:85e0d07cf04e8110d2cc47181be0fb7330ee626f7a34656d4167f9adf06e5090
      startedTime: '2025-09-16T19:06:00Z'
      state: Partial
      verified: true
      version: 4.19.10
    - completionTime: '2025-08-07T19:50:00Z'
      image: quay.io/openshift-release-dev/ocp-release@sha256:4809ff5491f377012933866a36d8a95e79c42943b594f67fdaaa0c1d416cd598
      startedTime: '2025-08-07T19:12:00Z'
      state: Completed
      verified: false
      version: 4.19.7
    observedGeneration: 2
kind: List
