apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 2
    name: version
    resourceVersion: '11402922'
    uid: 5bc5c0ed-56a9-4975-ae10-def94d359aae
  spec:
    channel: stable-4.18
    clusterID: b111612e-3fe1-4638-8cba-9643f6344f69
  status:
    conditions:
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      status: 'True'
      type: RetrievedUpdates
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      message: Payload loaded version="4.18.9" image="quay.io/openshift-release-dev/ocp-release@sha256:7ff3b28cd1c5f536a2418dba586e12389a1b5df68a0cf029dc83383672ae349e" architecture="amd64"
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2025-04-03T12:41:00Z'
      message: Done applying 4.18.9
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-04-03T12:41:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2025-04-03T12:41:00Z'
      message: Cluster version is 4.18.9
      status: 'False'
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:7ff3b28cd1c5f536a2418dba586e12389a1b5df68a0cf029dc83383672ae349e
      version: 4.18.9
    history:
    - completionTime: '2025-04-03T12:41:00Z'
      image: quay.io/openshift-release-dev/ocp-release@sha256:7ff3b28cd1c5f536a2418dba586e12389a1b5df68a0cf029dc83383672ae349e
      startedTime: '2025-04-03T12:03:00Z'
      state: Completed
      verified: false
      version: 4.18.9
    observedGeneration: 2
kind: List
